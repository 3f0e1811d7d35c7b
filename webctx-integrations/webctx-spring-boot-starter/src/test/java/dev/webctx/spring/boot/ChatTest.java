package dev.webctx.spring.boot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.spring.ai.CitationAdvisor;
import dev.webctx.spring.ai.WebToolAdvisor;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.springframework.ai.chat.client.ChatClient;
import org.springframework.ai.chat.client.ChatClientResponse;
import org.springframework.ai.chat.messages.AssistantMessage;
import org.springframework.ai.chat.model.ChatModel;
import org.springframework.ai.chat.model.ChatResponse;
import org.springframework.ai.chat.model.Generation;
import org.springframework.ai.chat.prompt.ChatOptions;
import org.springframework.ai.chat.prompt.Prompt;
import org.springframework.ai.model.tool.ToolCallingChatOptions;
import org.springframework.context.ApplicationContext;

class ChatTest extends StarterFixture {
    private static final String CLAIM_WITHOUT_QUOTE = """
            {"claims": [{"text": "A call is tried three times.", "sourceIds": ["source-1"]}]}""";

    private final AtomicInteger turns = new AtomicInteger();

    @Test
    void theAdvisorsGiveACitedAnswerWithinTheBudget() {
        application.withPropertyValues("webctx.budget.pages=1").run(context -> {
            ChatClientResponse response =
                    ask(context, read(RETRIES), read(SITE), new AssistantMessage(CLAIM_WITHOUT_QUOTE));

            assertThat(CitationAdvisor.answer(response).toMarkdown()).contains("three times", "(" + RETRIES);
            assertThat(WebToolAdvisor.task(response).sources()).hasSize(1);
        });
    }

    @Test
    void aRejectedClaimIsRepromptedAsOftenAsSet() {
        application
                .withPropertyValues("webctx.chat.require-quotes=true", "webctx.chat.reprompts=3")
                .run(context -> {
                    ChatClientResponse response =
                            ask(context, read(RETRIES), new AssistantMessage(CLAIM_WITHOUT_QUOTE));

                    assertThat(CitationAdvisor.answer(response).accepted()).isEmpty();
                    assertThat(turns).hasValue(5);
                });
    }

    @Test
    void supportCanBeRequired() {
        AssistantMessage doubted = new AssistantMessage(CLAIM_WITHOUT_QUOTE.replace("three", "9"));

        application.run(context -> assertThat(CitationAdvisor.answer(ask(context, read(RETRIES), doubted))
                        .accepted())
                .hasSize(1));
        application
                .withPropertyValues("webctx.chat.require-support=true")
                .run(context -> assertThat(CitationAdvisor.answer(ask(context, read(RETRIES), doubted))
                                .accepted())
                        .isEmpty());
    }

    @Test
    void theTurnsAreBounded() {
        application.withPropertyValues("webctx.chat.max-turns=3").run(context -> ask(context, read(RETRIES)));

        assertThat(turns).hasValue(3);
    }

    /** Asks a model that gives these replies in turn, and from then on the last. */
    private ChatClientResponse ask(ApplicationContext context, AssistantMessage... replies) {
        turns.set(0);
        class ScriptedModel implements ChatModel {
            @Override
            public ChatResponse call(Prompt prompt) {
                return new ChatResponse(
                        List.of(new Generation(replies[Math.min(turns.getAndIncrement(), replies.length - 1)])));
            }

            /** Spring AI 2.0 asks for this. */
            @SuppressWarnings({"UnusedMethod", "EffectivelyPrivate"})
            public ChatOptions getOptions() {
                return ToolCallingChatOptions.builder().build();
            }
        }
        return ChatClient.builder(new ScriptedModel())
                .defaultAdvisors(context.getBean(WebToolAdvisor.class), context.getBean(CitationAdvisor.class))
                .build()
                .prompt("How often is a call tried?")
                .call()
                .chatClientResponse();
    }

    private static AssistantMessage read(String url) {
        var call = new AssistantMessage.ToolCall("call", "function", "read", "{\"url\": \"" + url + "\"}");
        return AssistantMessage.builder().content("").toolCalls(List.of(call)).build();
    }
}

package dev.webctx.spring.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.webctx.tools.Budget;
import dev.webctx.tools.Source;
import dev.webctx.tools.TaskOptions;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.springframework.ai.chat.client.ChatClient;
import org.springframework.ai.chat.client.ChatClientResponse;
import org.springframework.ai.chat.messages.AssistantMessage;
import org.springframework.ai.chat.messages.UserMessage;
import org.springframework.ai.chat.model.ToolContext;
import org.springframework.ai.chat.prompt.ChatOptions;
import org.springframework.ai.chat.prompt.Prompt;
import org.springframework.ai.document.Document;
import org.springframework.ai.model.tool.ToolCallingChatOptions;
import org.springframework.ai.rag.advisor.RetrievalAugmentationAdvisor;
import org.springframework.ai.tool.annotation.Tool;
import org.springframework.beans.BeanWrapperImpl;

class WebToolAdvisorTest extends ChatFixture {
    static final class OwnTools {
        @Tool(description = "The user's plan")
        String plan(ToolContext context) {
            return "gold for " + context.getContext().get("user");
        }

        @Tool(description = "Hands over to a person", returnDirect = true)
        String handOver() {
            return "A person will answer.";
        }
    }

    @Test
    void theModelGetsTheToolsAndTheCallerGetsTheTask() {
        model.calls("search", "{\"query\": \"retries\"}").reads(RETRIES).says("Three times.");

        ChatClientResponse response = ask(tools);

        assertThat(text(response)).isEqualTo("Three times.");
        assertThat(toolNames()).containsExactly("search", "read", "map");
        assertThat(model.lastPrompt().getOptions().getModel()).isEqualTo("scripted");
        assertThat(model.toolReplies().get(1).path("markdown").asText()).contains("three times");
        assertThat(WebToolAdvisor.task(response).sources())
                .extracting(Source::title)
                .containsExactly("Retries");
        assertThat(response.chatResponse().getMetadata().getUsage().getTotalTokens())
                .isEqualTo(33);
    }

    @Test
    void eachRequestHasItsOwnBudget() {
        ChatClient chat = client(WebToolAdvisor.builder(web, DOCS)
                .budget(Budget.builder().pages(1).build())
                .build());
        for (int request = 0; request < 2; request++) {
            model.reads(RETRIES)
                    .reads(TIMEOUTS)
                    .reads("https://other.example.com/")
                    .says("Done.");

            chat.prompt("How often?").call().content();

            assertThat(model.toolReplies())
                    .extracting(reply -> reply.path("status").asText())
                    .containsExactly("ok", "budget_exhausted", "outside_source_scope");
            assertThat(toolNames()).hasSize(3);
        }
    }

    @Test
    void theRequestsOtherToolsStillRun() {
        model.calls("plan", "{}").reads(RETRIES).calls("handOver", "{}");

        String answer = client(tools)
                .prompt("How often?")
                .tools(new OwnTools())
                .toolContext(Map.of("user", "u1"))
                .call()
                .content();

        assertThat(toolNames()).containsExactlyInAnyOrder("plan", "handOver", "search", "read", "map");
        assertThat(model.toolReplies().get(0).asText()).isEqualTo("gold for u1");
        assertThat(answer).contains("A person will answer.");
    }

    @Test
    void itRunsNoToolThatTheApplicationMeansToRunItself() {
        ChatOptions options = model.getOptions();
        BeanWrapperImpl settable = new BeanWrapperImpl(options);
        if (settable.isWritableProperty("internalToolExecutionEnabled")) {
            settable.setPropertyValue("internalToolExecutionEnabled", false);
        }
        var request = client(tools)
                .prompt(new Prompt("How often?", options))
                .tools(new OwnTools())
                .advisors(
                        advisors -> advisors.param("spring.ai.chat.client.tool.calling.advisor.auto-register", false));

        assertThatIllegalStateException()
                .isThrownBy(() -> request.call().content())
                .withMessageContaining("automatic");
        assertThat(model.prompts).isEmpty();
    }

    @Test
    void anotherAdvisorSeesOneRequestAndDoesNotChangeTheQuestion() {
        AtomicInteger retrievals = new AtomicInteger();
        var retrieval = RetrievalAugmentationAdvisor.builder()
                .documentRetriever(query -> List.of(new Document("Passage " + retrievals.incrementAndGet())))
                .build();
        ChatClient chat = client(tools, retrieval);
        model.reads(RETRIES).says("Three times.").says("Yes.");
        chat.prompt("How often?").call().content();
        assertThat(retrievals).hasValue(1);

        ChatClientResponse next = chat.prompt()
                .messages(new UserMessage("How often?"), new AssistantMessage("Three times."))
                .user("Sure?")
                .call()
                .chatClientResponse();

        assertThat(WebToolAdvisor.task(next).sources()).hasSize(1);
    }

    @Test
    void plainOptionsAreKept() {
        model.reads(RETRIES).says("Three times.");

        client(tools)
                .prompt(new Prompt(
                        "How often?", ChatOptions.builder().temperature(0.25).build()))
                .call()
                .content();

        assertThat(model.lastPrompt().getOptions().getTemperature()).isEqualTo(0.25);
        assertThat(model.toolReplies()).hasSize(1);
    }

    @Test
    void aModelThatNeverAnswersIsStopped() {
        for (int turn = 0; turn < 20; turn++) {
            model.reads(RETRIES);
        }

        ChatClientResponse response = ask(tools);

        assertThat(model.prompts).hasSize(10);
        assertThat(model.prompts.get(8).getContents()).doesNotContain("last turn");
        assertThat(model.lastPrompt().getSystemMessage().getText()).contains("last turn");
        assertThat(text(response)).contains("limit of 10 turns");
        assertThat(response.chatResponse().getResult().getMetadata().getFinishReason())
                .isEqualTo("max_turns");
    }

    @Test
    void manyTurnsEndWithAnAnswerWhicheverLimitComesFirst() {
        for (int turn = 0; turn < 45; turn++) {
            model.reads(RETRIES);
        }

        assertThat(text(ask(WebToolAdvisor.builder(web, DOCS).maxTurns(45).build())))
                .startsWith("The model gave no answer within");
    }

    @Test
    void aStreamGivesTheTextAsItComes() {
        model.reads(RETRIES).says("It is three times.");

        List<ChatClientResponse> chunks = client(tools).prompt("How often?").stream()
                .chatClientResponse()
                .collectList()
                .block();

        assertThat(chunks).extracting(ChatFixture::text).containsExactly("It ", "is ", "three ", "times.", "");
        assertThat(chunks).allMatch(chunk -> WebToolAdvisor.task(chunk).spent().pages() == 1);
        assertThat(chunks.get(4).chatResponse().getMetadata().getUsage().getTotalTokens())
                .isEqualTo(22);
    }

    @Test
    void misuseIsNamed() {
        WebToolAdvisor.Builder builder = WebToolAdvisor.builder(web, DOCS);
        model.says("Hello.");

        assertThatIllegalArgumentException().isThrownBy(() -> builder.maxTurns(0));
        assertThatIllegalArgumentException().isThrownBy(() -> builder.conversations(-1));
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        builder.options(TaskOptions.builder().longLived(true).build()));
        assertThatIllegalStateException()
                .isThrownBy(() -> ask(tools, builder.build()))
                .withMessageContaining("only one");
        assertThatIllegalStateException()
                .isThrownBy(() -> WebToolAdvisor.task(ask()))
                .withMessageContaining("WebToolAdvisor");
    }

    private List<String> toolNames() {
        return ((ToolCallingChatOptions) model.lastPrompt().getOptions())
                .getToolCallbacks().stream()
                        .map(tool -> tool.getToolDefinition().name())
                        .toList();
    }
}

package dev.webctx.spring.ai;

import dev.webctx.internal.adapter.AnswerCheck;
import dev.webctx.internal.adapter.CheckRules;
import dev.webctx.internal.adapter.ClaimsJson;
import dev.webctx.tools.CheckedAnswer;
import dev.webctx.tools.WebTools;
import io.micrometer.context.ContextSnapshot;
import io.micrometer.context.ContextSnapshotFactory;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.springframework.ai.chat.client.ChatClientAttributes;
import org.springframework.ai.chat.client.ChatClientRequest;
import org.springframework.ai.chat.messages.Message;
import org.springframework.ai.chat.messages.SystemMessage;
import org.springframework.ai.chat.messages.UserMessage;
import org.springframework.ai.chat.model.ChatModel;
import org.springframework.ai.chat.model.ChatResponse;
import org.springframework.ai.chat.prompt.ChatOptions;
import org.springframework.ai.chat.prompt.Prompt;

/** How the answers to one request are checked and rendered. Immutable. */
final class CitationCheck {
    private static final ContextSnapshotFactory CALLERS_CONTEXT =
            ContextSnapshotFactory.builder().build();

    private final CheckRules<ChatModel> rules;
    private final String entityFormat;

    CitationCheck(ChatClientRequest request, CheckRules<ChatModel> rules) {
        this.rules = rules;
        entityFormat = Objects.toString(request.context().get(ChatClientAttributes.OUTPUT_FORMAT.getKey()), "");
        if (!entityFormat.isBlank() && !Stream.of("claims", "text").allMatch(this::entityHas)) {
            throw new IllegalArgumentException("This entity cannot hold a checked answer. " + ClaimsJson.ADVICE);
        }
    }

    /** Begins the checks of a task. Unless a judge was named, the request's own model judges, with these options. */
    @SuppressWarnings("try")
    AnswerCheck begin(WebTools task, Function<Prompt, ChatResponse> model, ChatOptions options, UsageSum usage) {
        ChatModel judge = rules.judge();
        ContextSnapshot context = CALLERS_CONTEXT.captureAll();
        return new AnswerCheck(task, rules, (system, user) -> {
            List<Message> messages = List.of(new SystemMessage(system), new UserMessage(user));
            try (ContextSnapshot.Scope unused = context.setThreadLocals()) {
                ChatResponse reply =
                        judge != null ? judge.call(new Prompt(messages)) : model.apply(new Prompt(messages, options));
                usage.add(reply.getMetadata());
                return Replies.textOf(Replies.withoutThinking(reply));
            }
        });
    }

    String render(CheckedAnswer answer) {
        return entityFormat.isBlank() ? answer.toMarkdown() : ClaimsJson.of(answer, entityHas("remark"));
    }

    private boolean entityHas(String field) {
        return entityFormat.contains("\"" + field + "\"");
    }
}

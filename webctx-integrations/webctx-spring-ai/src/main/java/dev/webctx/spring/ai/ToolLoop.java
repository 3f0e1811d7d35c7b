package dev.webctx.spring.ai;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.webctx.internal.adapter.AnswerCheck;
import dev.webctx.internal.adapter.AnswerStream;
import dev.webctx.tools.CheckedAnswer;
import dev.webctx.tools.WebTools;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.ai.chat.client.ChatClientRequest;
import org.springframework.ai.chat.client.ChatClientResponse;
import org.springframework.ai.chat.messages.AssistantMessage;
import org.springframework.ai.chat.messages.Message;
import org.springframework.ai.chat.messages.UserMessage;
import org.springframework.ai.chat.metadata.ChatGenerationMetadata;
import org.springframework.ai.chat.model.ChatResponse;
import org.springframework.ai.chat.model.Generation;
import org.springframework.ai.chat.prompt.ChatOptions;
import org.springframework.ai.chat.prompt.Prompt;
import org.springframework.ai.model.tool.ToolCallingManager;
import org.springframework.ai.model.tool.ToolExecutionResult;

/**
 * The model's turns for one request. Its driver sends {@link #nextRequest()} to the model and hands the reply to {@link
 * #accept}, until that returns the answer. One thread at a time uses it.
 *
 * <p>Spring AI's own loops cannot do this job. That of 1.1 runs inside the model and has no end, and neither it nor that
 * of 2.0 gives up its tool results, without which the model cannot mend a rejected answer.
 */
final class ToolLoop {
    private static final String LAST_TURN = "This is your last turn. Call no tool: answer with what you have.";
    private static final String MAX_TURNS = "max_turns";

    private final Conversation conversation;
    private final WebTools task;
    private final ToolCallingManager tools;
    private final int maxTurns;
    private final @Nullable CitationCheck citations;
    private final @Nullable AnswerCheck check;
    private final ChatOptions options;
    private final Map<String, Object> context;
    private final UsageSum usage = new UsageSum();
    private final StringBuilder streamedText = new StringBuilder();

    private List<Message> messages;
    private int turns;
    private boolean streamed;
    private volatile @Nullable AnswerStream checkedStream;

    /** Takes a way to ask the request's model outside the turns, for the judge. */
    ToolLoop(
            ChatClientRequest request,
            Conversation conversation,
            ToolCallingManager tools,
            int maxTurns,
            Function<Prompt, ChatResponse> model) {
        this.conversation = conversation;
        this.tools = tools;
        this.maxTurns = maxTurns;
        task = conversation.task();
        context = new HashMap<>(request.context());
        citations = (CitationCheck) context.remove(ContextKeys.CITATION_CHECK);
        context.put(ContextKeys.TASK, task);
        options = ToolOptions.withTools(request.prompt().getOptions(), WebToolCallback.allOf(task));
        messages = request.prompt().getInstructions();
        check = citations == null ? null : citations.begin(task, model, ToolOptions.withoutTools(options), usage);
        if (citations != null) {
            messages = Messages.withSystemText(messages, task.instructions() + conversation.earlierSourcesNote());
        }
    }

    /** If the answer is to be checked, has its claims go to the output as they pass, and returns that stream. */
    @Nullable
    AnswerStream streamClaimsTo(Consumer<ChatClientResponse> output) {
        Map<String, Object> atStart = new HashMap<>(context);
        checkedStream = check == null
                ? null
                : check.stream(markdown -> {
                    streamedText.append(markdown);
                    ChatResponse chunk = new ChatResponse(List.of(new Generation(new AssistantMessage(markdown))));
                    output.accept(new ChatClientResponse(chunk, new HashMap<>(atStart)));
                });
        return checkedStream;
    }

    ChatClientRequest nextRequest() {
        turns++;
        List<Message> sent = turns == maxTurns ? Messages.withSystemText(messages, LAST_TURN) : messages;
        return new ChatClientRequest(new Prompt(List.copyOf(sent), options), new HashMap<>(context));
    }

    /** Returns whether a chunk of the model's stream goes straight to the caller. If so, the answer does not repeat it. */
    boolean forward(ChatClientResponse chunk) {
        ChatResponse response = chunk.chatResponse();
        if (response == null || response.hasToolCalls()) {
            return false;
        }
        AnswerStream claims = checkedStream;
        if (claims != null) {
            claims.add(Replies.textOf(response));
            return false;
        }
        streamed = true;
        streamedText.append(Replies.textOf(response));
        return true;
    }

    /** Takes the model's reply. Returns the response for the caller, or null if the model is to have another turn. */
    @Nullable
    ChatClientResponse accept(ChatClientResponse reply) {
        ChatResponse response = requireNonNullElse(reply.chatResponse(), new ChatResponse(List.of()));
        context.putAll(reply.context());
        usage.add(response.getMetadata());
        if (response.hasToolCalls()) {
            return turns < maxTurns
                    ? runTools(response)
                    : giveUp(response, "The model gave no answer within its limit of " + maxTurns + " turns.");
        }
        if (checkedStream != null) {
            return finishStream(response, checkedStream, metadataOf(response));
        }
        response = Replies.withoutThinking(response);
        if (check != null) {
            return check(check, response);
        }
        return finish(response, streamed ? withText("", metadataOf(response)) : response.getResults());
    }

    private @Nullable ChatClientResponse runTools(ChatResponse response) {
        if (checkedStream != null) {
            checkedStream.nextReply();
        }
        ToolExecutionResult result;
        try {
            result = tools.executeToolCalls(
                    new Prompt(messages, ToolCalls.optionsFor(response, options, task)), response);
        } catch (RuntimeException failure) {
            // Spring AI 2.0 has a limit of its own on tool calls. Its exception does not exist in 1.1.
            if (failure.getClass().getSimpleName().equals("ToolCallLimitExceededException")) {
                return giveUp(response, "The model gave no answer within Spring AI's limit on tool calls.");
            }
            throw failure;
        }
        if (result.returnDirect()) {
            return finish(response, ToolExecutionResult.buildGenerations(result));
        }
        messages = result.conversationHistory();
        return null;
    }

    private @Nullable ChatClientResponse check(AnswerCheck check, ChatResponse response) {
        String text = Replies.textOf(response);
        CheckedAnswer answer = check.check(text);
        Optional<String> feedback = check.reprompt(answer);
        if (feedback.isEmpty() || turns == maxTurns) {
            return finishChecked(response, answer, metadataOf(response));
        }
        messages = new ArrayList<>(messages);
        // Some services refuse a prompt that has an empty message.
        if (!text.isBlank()) {
            messages.add(response.getResult().getOutput());
        }
        messages.add(new UserMessage(feedback.get()));
        return null;
    }

    private ChatClientResponse giveUp(ChatResponse response, String reason) {
        ChatGenerationMetadata metadata =
                ChatGenerationMetadata.builder().finishReason(MAX_TURNS).build();
        if (checkedStream != null) {
            return finishStream(response, checkedStream, metadata, reason);
        }
        return check != null
                ? finishChecked(response, check.giveUp(reason), metadata)
                : finish(response, withText(streamedText.isEmpty() ? reason : "\n\n" + reason, metadata));
    }

    private ChatClientResponse finishChecked(ChatResponse last, CheckedAnswer answer, ChatGenerationMetadata metadata) {
        context.put(ContextKeys.ANSWER, answer);
        return finish(last, withText(requireNonNull(citations).render(answer), metadata));
    }

    /** Waits until the last claim is shown. */
    private ChatClientResponse finishStream(
            ChatResponse last, AnswerStream claims, ChatGenerationMetadata metadata, String... reasons) {
        claims.end(reasons);
        CheckedAnswer answer = claims.answer().exceptionally(failure -> null).join();
        if (answer == null) {
            return new ChatClientResponse(null, context); // The driver has heard why, and drops this.
        }
        context.put(ContextKeys.ANSWER, answer);
        return finish(last, withText("", metadata));
    }

    private ChatClientResponse finish(ChatResponse last, List<Generation> generations) {
        ChatResponse response = new ChatResponse(generations, usage.applyTo(last.getMetadata()));
        conversation.save(streamedText + Replies.textOf(response));
        return new ChatClientResponse(response, context);
    }

    /** Returns only one generation, since no other was checked. */
    private static List<Generation> withText(String text, ChatGenerationMetadata metadata) {
        return List.of(new Generation(new AssistantMessage(text), metadata));
    }

    private static ChatGenerationMetadata metadataOf(ChatResponse response) {
        return response.getResults().isEmpty()
                ? ChatGenerationMetadata.NULL
                : response.getResult().getMetadata();
    }
}

package dev.webctx.spring.ai;

import static java.util.Objects.requireNonNullElse;

import dev.webctx.tools.CheckedAnswer;
import dev.webctx.tools.WebTools;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    private final ChatOptions options;
    private final Map<String, Object> context;
    private final UsageSum usage = new UsageSum();
    private final StringBuilder streamedText = new StringBuilder();

    private List<Message> messages;
    private int turns;
    private int reprompts;
    private boolean streamed;
    private @Nullable CheckedAnswer lastAnswer;

    ToolLoop(ChatClientRequest request, Conversation conversation, ToolCallingManager tools, int maxTurns) {
        this.conversation = conversation;
        this.tools = tools;
        this.maxTurns = maxTurns;
        task = conversation.task();
        context = new HashMap<>(request.context());
        citations = (CitationCheck) context.remove(ContextKeys.CITATION_CHECK);
        context.put(ContextKeys.TASK, task);
        options = ToolOptions.withTools(request.prompt().getOptions(), WebToolCallback.allOf(task));
        messages = request.prompt().getInstructions();
        if (citations != null) {
            messages = Messages.withSystemText(messages, task.instructions() + conversation.earlierSourcesNote());
        }
    }

    ChatClientRequest nextRequest() {
        turns++;
        List<Message> sent = turns == maxTurns ? Messages.withSystemText(messages, LAST_TURN) : messages;
        return new ChatClientRequest(new Prompt(List.copyOf(sent), options), new HashMap<>(context));
    }

    /** Returns whether a chunk of the model's stream goes straight to the caller. If so, the answer does not repeat it. */
    boolean forward(ChatClientResponse chunk) {
        ChatResponse response = chunk.chatResponse();
        if (citations != null || response == null || response.hasToolCalls()) {
            return false;
        }
        streamed = true;
        streamedText.append(textOf(response));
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
        if (citations != null) {
            return check(citations, response);
        }
        return finish(response, streamed ? withText(response, "") : response.getResults());
    }

    private @Nullable ChatClientResponse runTools(ChatResponse response) {
        ToolExecutionResult result;
        try {
            result = tools.executeToolCalls(new Prompt(messages, options), response);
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

    private @Nullable ChatClientResponse check(CitationCheck check, ChatResponse response) {
        String text = textOf(response);
        CheckedAnswer answer = check.check(task, text);
        lastAnswer = answer;
        Optional<String> feedback = answer.feedback();
        if (feedback.isEmpty() || reprompts == check.reprompts() || turns == maxTurns) {
            context.put(ContextKeys.ANSWER, answer);
            return finish(response, withText(response, check.render(answer)));
        }
        reprompts++;
        messages = new ArrayList<>(messages);
        // Some services refuse a prompt that has an empty message.
        if (!text.isBlank()) {
            messages.add(response.getResult().getOutput());
        }
        messages.add(new UserMessage(feedback.get()));
        return null;
    }

    /** Ends with what passed of an answer that the model was still mending, or else with the reason. */
    private ChatClientResponse giveUp(ChatResponse response, String reason) {
        String text = streamedText.isEmpty() ? reason : "\n\n" + reason;
        if (citations != null) {
            CheckedAnswer answer = lastAnswer != null && !lastAnswer.accepted().isEmpty()
                    ? lastAnswer
                    : citations.unanswered(task, reason);
            context.put(ContextKeys.ANSWER, answer);
            text = citations.render(answer);
        }
        ChatGenerationMetadata metadata =
                ChatGenerationMetadata.builder().finishReason(MAX_TURNS).build();
        return finish(response, List.of(new Generation(new AssistantMessage(text), metadata)));
    }

    private ChatClientResponse finish(ChatResponse last, List<Generation> generations) {
        ChatResponse response = new ChatResponse(generations, usage.applyTo(last.getMetadata()));
        conversation.save(streamedText + textOf(response));
        return new ChatClientResponse(response, context);
    }

    /** Returns only the first generation, since no other was checked. */
    private static List<Generation> withText(ChatResponse response, String text) {
        AssistantMessage message = new AssistantMessage(text);
        return List.of(
                response.getResults().isEmpty()
                        ? new Generation(message)
                        : new Generation(message, response.getResult().getMetadata()));
    }

    private static String textOf(ChatResponse response) {
        return response.getResults().isEmpty()
                ? ""
                : Messages.textOf(response.getResult().getOutput());
    }
}

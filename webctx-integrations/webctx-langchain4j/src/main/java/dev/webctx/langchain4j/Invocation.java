package dev.webctx.langchain4j;

import static java.util.Objects.requireNonNullElse;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.invocation.InvocationContext;
import dev.langchain4j.invocation.InvocationParameters;
import dev.langchain4j.model.chat.response.StreamingChatResponseHandler;
import dev.langchain4j.service.tool.ToolExecutionResult;
import dev.langchain4j.service.tool.ToolExecutor;
import dev.langchain4j.service.tool.ToolProviderRequest;
import dev.webctx.internal.adapter.AnswerCheck;
import dev.webctx.internal.adapter.ConversationStore;
import dev.webctx.tools.CheckedAnswer;
import dev.webctx.tools.WebTools;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One invocation of an AI service: its task, whose tools this runs, and its check. The tools, the guardrail and the caller
 * share it by way of the invocation's parameters. Thread-safe.
 */
final class Invocation implements ToolExecutor {
    private static final String KEY = Invocation.class.getName();

    private final @Nullable UUID id;
    private final WebTools task;
    private final String conversationId;
    private final ConversationStore conversations;
    private final Lock saving = new ReentrantLock();
    private @Nullable AnswerCheck check;
    private @Nullable CheckedStream stream;
    private volatile @Nullable CheckedAnswer answer;

    /**
     * Starts a task that follows up on the messages, or else a new one that does not reuse their source ids.
     *
     * <p>A conversation is known by an id in an attribute of its tool results, not by its memory id: that id is the same
     * for every service without memory or with one memory of its own, and it stays when the memory is cleared.
     */
    private Invocation(ToolProviderRequest request, ConversationStore conversations) {
        this.conversations = conversations;
        InvocationContext context = request.invocationContext();
        id = context.invocationId();
        // The original is the message as it was before retrieved content and format instructions were added.
        String question = ChatHistory.textOf(requireNonNullElse(context.originalUserMessage(), request.userMessage()));
        String remembered = ChatHistory.lastConversationId(request.messages()).orElse("");
        task = conversations.startTask(remembered, question, ChatHistory.lastSourceNumber(request.messages()));
        // An id whose sources are not held is not reused: another process may still hold other sources under it.
        conversationId = task.sources().isEmpty() ? UUID.randomUUID().toString() : remembered;
    }

    static Invocation begin(ToolProviderRequest request, ConversationStore conversations) {
        Invocation invocation = new Invocation(request, conversations);
        parametersOf(request.invocationContext()).ifPresent(parameters -> parameters.put(KEY, invocation));
        return invocation;
    }

    /** Returns the context's own invocation, never one that another left in the same parameters. */
    static Optional<Invocation> of(InvocationContext context) {
        return parametersOf(context)
                .flatMap(Invocation::in)
                .filter(invocation -> Objects.equals(invocation.id, context.invocationId()));
    }

    static Optional<Invocation> in(InvocationParameters parameters) {
        return Optional.ofNullable(parameters.get(KEY));
    }

    @Override
    public String execute(ToolExecutionRequest request, Object memoryId) {
        String reply = task.call(request.name(), request.arguments());
        saving.lock();
        try {
            conversations.save(conversationId, task);
        } finally {
            saving.unlock();
        }
        return reply;
    }

    @Override
    public ToolExecutionResult executeWithContext(ToolExecutionRequest request, InvocationContext context) {
        return ToolExecutionResult.builder()
                .resultText(execute(request, conversationId))
                .attributes(Map.of(ChatHistory.CONVERSATION_ATTRIBUTE, conversationId))
                .build();
    }

    @Override
    public CompletableFuture<ToolExecutionResult> executeAsync(
            ToolExecutionRequest request, InvocationContext context) {
        return AsyncCalls.supply(() -> executeWithContext(request, context));
    }

    WebTools task() {
        return task;
    }

    /** Returns the invocation's one check, which the function makes the first time. */
    synchronized AnswerCheck check(Function<WebTools, AnswerCheck> first) {
        if (check == null) {
            check = first.apply(task);
        }
        return check;
    }

    /** Returns the handler for a turn of the model, which passes what it has checked on to the service's. */
    synchronized StreamingChatResponseHandler stream(AnswerCheck check, StreamingChatResponseHandler service) {
        if (stream == null) {
            stream = new CheckedStream(check, service, this::answered);
        }
        return stream.forTurn(service);
    }

    synchronized boolean isStreamed() {
        return stream != null;
    }

    void answered(CheckedAnswer checked) {
        answer = checked;
    }

    Optional<CheckedAnswer> answer() {
        return Optional.ofNullable(answer);
    }

    /** A request that was made by hand, not by an AI service, has none. */
    private static Optional<InvocationParameters> parametersOf(InvocationContext context) {
        return Optional.ofNullable(context.invocationParameters());
    }
}

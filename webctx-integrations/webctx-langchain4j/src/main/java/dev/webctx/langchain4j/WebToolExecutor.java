package dev.webctx.langchain4j;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.invocation.InvocationContext;
import dev.langchain4j.service.tool.ToolExecutionResult;
import dev.langchain4j.service.tool.ToolExecutor;
import dev.webctx.tools.WebTools;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;

/** Runs the tools of one task, and saves its sources for the conversation's next. Thread-safe. */
final class WebToolExecutor implements ToolExecutor {
    private final WebTools task;
    private final String conversationId;
    private final Consumer<WebTools> save;
    private final Lock saving = new ReentrantLock();

    WebToolExecutor(WebTools task, String conversationId, Consumer<WebTools> save) {
        this.task = task;
        this.conversationId = conversationId;
        this.save = save;
    }

    WebTools task() {
        return task;
    }

    @Override
    public String execute(ToolExecutionRequest request, Object memoryId) {
        String reply = task.call(request.name(), request.arguments());
        saving.lock();
        try {
            // A follow-up holds what was kept of each page, where the task itself holds whole pages.
            save.accept(task.followUp(""));
        } finally {
            saving.unlock();
        }
        return reply;
    }

    @Override
    public ToolExecutionResult executeWithContext(ToolExecutionRequest request, InvocationContext invocation) {
        return ToolExecutionResult.builder()
                .resultText(execute(request, conversationId))
                .attributes(Map.of(ChatHistory.CONVERSATION_ATTRIBUTE, conversationId))
                .build();
    }

    @Override
    public CompletableFuture<ToolExecutionResult> executeAsync(
            ToolExecutionRequest request, InvocationContext invocation) {
        return AsyncCalls.supply(() -> executeWithContext(request, invocation));
    }
}

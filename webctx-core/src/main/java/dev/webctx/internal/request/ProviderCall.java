package dev.webctx.internal.request;

import dev.webctx.api.Limits;
import dev.webctx.internal.observe.RunningOperation;
import dev.webctx.kit.url.Urls;
import dev.webctx.spi.Call;
import dev.webctx.spi.Crawler;
import dev.webctx.spi.Reading;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import dev.webctx.spi.Settings;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The {@link Call} of one provider. Thread-safe.
 *
 * <p>No task on its executor outlives it uninterrupted. It ends when the provider returns or when the caller has gone,
 * whichever is first. Running tasks are then interrupted, those yet to start begin interrupted, and new ones are rejected.
 */
public class ProviderCall implements Call, AutoCloseable {
    protected final CallContext callContext;
    private final RequestPipeline pipeline;
    private final String provider;
    // A provider may make its requests on threads of its own, which know nothing of the operation.
    private final RunningOperation operation;
    private final Consumer<String> notes;
    private final Set<Thread> taskThreads = new HashSet<>();
    private final Runnable onAbandon = this::end;
    private final AtomicBoolean executorUsed = new AtomicBoolean();
    private volatile boolean ended;

    protected ProviderCall(RequestPipeline pipeline, String provider, CallContext callContext, Consumer<String> notes) {
        this.notes = notes;
        this.pipeline = pipeline;
        this.provider = provider;
        this.callContext = callContext;
        this.operation = pipeline.services().observers().current();
    }

    @Override
    public <T> T send(Request request, Function<Response, T> interpreter) {
        return operation.run(() -> execution(request, true).interpreted(interpreter));
    }

    @Override
    public Response fetch(Request request) {
        return operation.run(() -> execution(request, false).lastResponse());
    }

    @Override
    public Response page() {
        throw new IllegalStateException("Only a read has a page");
    }

    @Override
    public Reading convert(Response content) {
        throw new IllegalStateException("Only a read converts content");
    }

    @Override
    public boolean isInScope(URI url) {
        return Urls.parse(url.toString()).filter(callContext.scope()::allows).isPresent();
    }

    @Override
    public String identityKey() {
        return callContext.identity().key(callContext.deadline());
    }

    @Override
    public boolean isCrawl() {
        return callContext.notes() != null;
    }

    @Override
    public Crawler crawler() {
        return pipeline.crawlerFor(callContext, this);
    }

    @Override
    public void reportIncomplete(String reason) {
        notes.accept(reason);
    }

    @Override
    public Settings settings() {
        return pipeline.services().settings();
    }

    @Override
    public Limits limits() {
        return pipeline.services().limits();
    }

    @Override
    public Clock clock() {
        return pipeline.services().clock();
    }

    @Override
    public Duration remaining() {
        return callContext.deadline().remaining();
    }

    @Override
    public void checkDeadline() {
        if (ended) {
            throw callContext.deadline().failure();
        }
        callContext.deadline().check();
    }

    @Override
    public Executor executor() {
        return this::execute;
    }

    @Override
    public void close() {
        end();
        if (executorUsed.get()) {
            callContext.deadline().removeAbandonListener(onAbandon);
        }
    }

    private RequestExecution execution(Request request, boolean toService) {
        checkDeadline();
        return new RequestExecution(new Exchange.Source(pipeline, provider, callContext, toService), request);
    }

    private void execute(Runnable task) {
        if (ended) {
            throw new RejectedExecutionException("The call of " + provider + " has ended");
        }
        if (!executorUsed.getAndSet(true)) {
            // The provider may wait for its tasks where no interrupt reaches it, as in CompletableFuture.join().
            callContext.deadline().addAbandonListener(onAbandon);
        }
        pipeline.services().workers().execute(operation.wrap(() -> runTask(task)));
    }

    private void end() {
        synchronized (taskThreads) {
            ended = true;
            taskThreads.forEach(Thread::interrupt);
        }
    }

    /** A late task is run rather than dropped, since a dropped one would leave its future incomplete for ever. */
    private void runTask(Runnable task) {
        Thread thread = Thread.currentThread();
        synchronized (taskThreads) {
            taskThreads.add(thread);
            if (ended || callContext.deadline().remainingNanos() == 0) {
                thread.interrupt();
            }
        }
        try {
            task.run();
        } finally {
            synchronized (taskThreads) {
                taskThreads.remove(thread);
            }
        }
    }
}

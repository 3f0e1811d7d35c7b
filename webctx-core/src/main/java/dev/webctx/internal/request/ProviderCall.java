package dev.webctx.internal.request;

import dev.webctx.api.Limits;
import dev.webctx.common.url.Urls;
import dev.webctx.spi.Call;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import dev.webctx.spi.Settings;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Function;

/** One provider's view of the door during one errand. */
final class ProviderCall implements Call, AutoCloseable {
    private final RequestPipeline pipeline;
    private final String provider;
    private final CallContext callContext;
    private final Set<Thread> helpers = new HashSet<>();
    private volatile boolean ended;

    ProviderCall(RequestPipeline pipeline, String provider, CallContext callContext) {
        this.pipeline = pipeline;
        this.provider = provider;
        this.callContext = callContext;
    }

    @Override
    public <T> T send(Request request, Function<Response, T> interpreter) {
        checkDeadline();
        return pipeline.send(provider, callContext, request, interpreter);
    }

    @Override
    public Response fetch(Request request) {
        checkDeadline();
        return pipeline.fetch(provider, callContext, request);
    }

    @Override
    public Response page() {
        throw new IllegalStateException("Only a read has a page");
    }

    @Override
    public boolean isInScope(URI url) {
        return Urls.parse(url.toString()).filter(callContext.scope()::allows).isPresent();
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
        return task -> pipeline.services().workers().execute(() -> runAsHelper(task));
    }

    @Override
    public void close() {
        ended = true;
        synchronized (helpers) {
            helpers.forEach(Thread::interrupt);
        }
    }

    private void runAsHelper(Runnable task) {
        synchronized (helpers) {
            helpers.add(Thread.currentThread());
        }
        try {
            task.run();
        } finally {
            synchronized (helpers) {
                helpers.remove(Thread.currentThread());
            }
        }
    }
}

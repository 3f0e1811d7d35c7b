package dev.webctx.internal.door;

import dev.webctx.api.Limits;
import dev.webctx.spi.Call;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import dev.webctx.spi.Settings;
import java.time.Clock;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Function;

/** One provider's view of the door during one errand. */
final class ProviderCall implements Call, AutoCloseable {
    private final Door door;
    private final String provider;
    private final Errand errand;
    private final Set<Thread> helpers = new HashSet<>();
    private volatile boolean ended;

    ProviderCall(Door door, String provider, Errand errand) {
        this.door = door;
        this.provider = provider;
        this.errand = errand;
    }

    @Override
    public <T> T send(Request request, Function<Response, T> interpreter) {
        checkDeadline();
        return door.send(provider, errand, request, interpreter);
    }

    @Override
    public Response fetch(Request request) {
        checkDeadline();
        return door.fetch(provider, errand, request);
    }

    @Override
    public Response page() {
        throw new IllegalStateException("Only a read has a page");
    }

    @Override
    public Settings settings() {
        return door.context().settings();
    }

    @Override
    public Limits limits() {
        return door.context().limits();
    }

    @Override
    public Clock clock() {
        return door.context().clock();
    }

    @Override
    public Duration remaining() {
        return errand.deadline().remaining();
    }

    @Override
    public void checkDeadline() {
        if (ended) {
            throw errand.deadline().failure();
        }
        errand.deadline().check();
    }

    @Override
    public Executor executor() {
        return task -> door.context().workers().execute(() -> runAsHelper(task));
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

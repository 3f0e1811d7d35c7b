package dev.webctx.testkit;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.spi.Call;
import dev.webctx.spi.Provider;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * What the fake providers share: failure, delay and rate limit as one-liners, and a record of their calls. Thread-safe;
 * its setters change it and return it.
 *
 * @param <F> the kind of fake
 */
public abstract sealed class FakeProvider<F extends FakeProvider<F>> implements Provider
        permits FakeSearchProvider, FakeReader, FakeSiteMapper {
    private final String name;
    private final Queue<String> calls = new ConcurrentLinkedQueue<>();
    private volatile Duration delay = Duration.ZERO;
    private volatile @Nullable WebContextException failure;

    FakeProvider(String name) {
        this.name = requireNonNull(name, "name");
    }

    @Override
    public String name() {
        return name;
    }

    /** Makes every call fail for this reason. */
    public F failing(Reason reason) {
        failure = new WebContextException(reason, name + " was set to fail as " + reason.code());
        return self();
    }

    /** Makes every call fail as {@link Reason#RATE_LIMITED}, with the time to wait. */
    public F rateLimited(Duration retryAfter) {
        failure = WebContextException.temporary(Reason.RATE_LIMITED, name + " was set to be rate-limited", retryAfter);
        return self();
    }

    /** Makes every call take this much real time. One longer than the timeout makes a provider that hangs. */
    public F delayedBy(Duration time) {
        delay = requireNonNull(time, "time");
        return self();
    }

    /** Ends any failure and delay. */
    public F working() {
        failure = null;
        return delayedBy(Duration.ZERO);
    }

    /** Returns the query or URL of each call so far, in order. */
    public List<String> calls() {
        return List.copyOf(calls);
    }

    @SuppressWarnings("unchecked") // Each permitted class names itself as F.
    private F self() {
        return (F) this;
    }

    void called(String argument, Call call) {
        calls.add(argument);
        try {
            NANOSECONDS.sleep(NANOSECONDS.convert(delay));
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            call.checkDeadline();
        }
        WebContextException scripted = failure;
        if (scripted != null) {
            throw scripted;
        }
    }
}

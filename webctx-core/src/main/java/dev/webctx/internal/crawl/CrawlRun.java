package dev.webctx.internal.crawl;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.webctx.api.Reason;
import dev.webctx.api.SkipReason;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.concurrent.BackgroundJob;
import dev.webctx.internal.failure.Failures;
import dev.webctx.internal.observe.Outcome;
import dev.webctx.internal.observe.RunningOperation;
import java.net.URI;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A crawl under way, with an outcome for each URL. One thread takes the outcomes; any thread may close it. Few outcomes may
 * wait, so a slow consumer holds the crawl back.
 *
 * <p>The fields that are neither final nor volatile, and the queue, are guarded by {@code lock}. The queue ends once, by
 * the crawl's result or by {@link #close()}, and takes no outcome after that. Outcomes that are queued when the crawl ends are still
 * handed over.
 */
public final class CrawlRun implements AutoCloseable {
    private static final int CAPACITY = 8;
    private static final Duration FOREVER = ChronoUnit.FOREVER.getDuration();

    /**
     * Where a crawl's start has led.
     *
     * @param folder where the crawl takes place, after the start's redirects
     * @param covers whether a URL belongs to the site there
     * @param failure why the start gave no page, or null if it gave one
     */
    public record Start(
            URI folder, Predicate<URI> covers, @Nullable WebContextException failure) {}

    final SkippedUrls skipped = new SkippedUrls();
    // The URLs that have been found and are still to be visited.
    volatile int pending;

    private final Lock lock = new ReentrantLock();
    private final Condition changed = lock.newCondition();
    private final Queue<UrlOutcome> outcomes = new ArrayDeque<>();
    private final RunningOperation operation;
    private volatile @Nullable BackgroundJob<?> crawl;
    private volatile @Nullable String truncationReason;
    private @Nullable Start start;
    private boolean ended;
    private @Nullable Throwable breakdown;

    /** Creates a queue that ends the crawl's operation just before it ends itself. */
    CrawlRun(RunningOperation operation) {
        this.operation = operation;
    }

    /** Takes the crawl that fills this queue, whose result is why it ended early. */
    @SuppressWarnings("FutureReturnValueIgnored") // Both outcomes are passed on to the consumer.
    void endWith(BackgroundJob<Optional<String>> job) {
        crawl = job;
        job.future().whenComplete((cut, fault) -> {
            String reason = cut == null ? null : cut.orElse(null);
            operation.end(fault == null ? Outcome.partialIf(reason != null) : Outcome.of(fault));
            change(() -> {
                if (!ended) {
                    ended = true;
                    breakdown = fault;
                    truncationReason = fault instanceof WebContextException failure ? failure.getMessage() : reason;
                }
            });
        });
    }

    /** Waits for room. It fails once the queue has ended, or the crawl would run on unchecked until it is interrupted. */
    void put(UrlOutcome outcome) {
        if (!when(() -> outcomes.size() < CAPACITY, FOREVER, () -> !ended && outcomes.add(outcome))) {
            throw hasEnded();
        }
    }

    void setStart(Start reached) {
        change(() -> start = reached);
    }

    /** Waits until the start has been asked for, and returns where it led. It fails as {@link #next()} does. */
    public Start start() {
        return when(() -> start != null, FOREVER, () -> {
            if (start == null) {
                throw breakdown == null ? hasEnded() : Failures.withCurrentFrames(breakdown);
            }
            return start;
        });
    }

    /**
     * Waits for the next outcome, and returns null once the crawl has ended.
     *
     * @throws WebContextException if the thread is interrupted, the context is closed or the crawler broke down
     */
    public @Nullable UrlOutcome next() {
        requireNoInterrupt();
        Optional<UrlOutcome> next = when(() -> !outcomes.isEmpty(), FOREVER, () -> {
            if (outcomes.isEmpty() && breakdown != null) {
                throw Failures.withCurrentFrames(breakdown);
            }
            return Optional.ofNullable(outcomes.poll());
        });
        return next.orElse(null);
    }

    /** Waits at most the given time, and returns whether {@link #next()} will return at once. */
    public boolean await(Duration time) {
        requireNoInterrupt();
        return when(() -> !outcomes.isEmpty(), time, () -> ended || !outcomes.isEmpty());
    }

    /** Returns how many URLs have been passed over so far, by reason. */
    public Map<SkipReason, Integer> skipped() {
        return skipped.counts();
    }

    /** Returns why pages may be missing, once the crawl has ended. */
    public Optional<String> truncationReason() {
        return Optional.ofNullable(truncationReason);
    }

    @Override
    public void close() {
        operation.end(Outcome.PARTIAL);
        change(() -> {
            if (truncationReason == null && (!ended || !outcomes.isEmpty())) {
                truncationReason = "The crawl was closed before its end";
            }
            outcomes.clear();
            ended = true;
        });
        requireNonNull(crawl).cancel();
    }

    /** Waits until the condition holds, the queue has ended or the time is up, and then acts under the lock. */
    private <T> T when(BooleanSupplier condition, Duration time, Supplier<T> action) {
        lock.lock();
        try {
            long left = NANOSECONDS.convert(time);
            while (!ended && !condition.getAsBoolean() && left > 0) {
                left = changed.awaitNanos(left);
            }
            changed.signalAll();
            return action.get();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw WebContextException.interrupted();
        } finally {
            lock.unlock();
        }
    }

    private void change(Runnable action) {
        lock.lock();
        try {
            action.run();
            changed.signalAll();
        } finally {
            lock.unlock();
        }
    }

    /** A consumer that always finds an outcome ready never waits, and so would not notice. */
    private static void requireNoInterrupt() {
        if (Thread.currentThread().isInterrupted()) {
            throw WebContextException.interrupted();
        }
    }

    private static WebContextException hasEnded() {
        return new WebContextException(Reason.FAILED, "The crawl has ended");
    }
}

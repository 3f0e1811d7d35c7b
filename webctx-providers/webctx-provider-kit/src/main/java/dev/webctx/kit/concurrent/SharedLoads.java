package dev.webctx.kit.concurrent;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets concurrent callers that want the same key share one load. It keeps no results. Thread-safe.
 *
 * <pre>{@code
 * try (SharedLoads<String, Page>.Subscription load = loads.subscribe(key, timeout)) {
 *     if (load.isLoader()) {
 *         load.run(() -> download(key));
 *     }
 *     return load.await();
 * }
 * }</pre>
 *
 * <p>Invariants:
 *
 * <ul>
 *   <li>A load has exactly one loader: its first subscriber. If that leaves without starting it, the load fails.
 *   <li>A load can be joined until its last subscriber leaves, or any subscriber leaves after it has ended. So a caller
 *       that has had a result never gets the same one again, and nobody loads again before a subscriber could store it.
 *   <li>A load whose subscribers are all past their time cannot be joined, since it is about to fail.
 *   <li>The monitor of {@code loads} guards only the bookkeeping; no code of a caller runs under it.
 * </ul>
 *
 * <p>Caffeine's {@code AsyncCache} shares loads too, but does not count who still waits, so it cannot cancel a load when
 * the last one leaves or give it the longest timeout among them.
 */
public final class SharedLoads<K, V> {
    private static final Duration LONGEST_WAIT = Duration.ofDays(365);

    private final Map<K, Load<V>> loads = new HashMap<>();

    private static final class Load<V> {
        final CompletableFuture<V> result = new CompletableFuture<>();
        volatile long latestDeadline;
        volatile @Nullable Runnable cancellation;
        int subscribers;

        Load(long deadline) {
            latestDeadline = deadline;
        }
    }

    /** Creates an instance with no load under way. */
    public SharedLoads() {}

    /** Joins the load of a key, or becomes its loader. It never blocks, so the caller may hold a lock. */
    public Subscription subscribe(K key, Duration timeout) {
        long now = System.nanoTime();
        long deadline = now + (timeout.compareTo(LONGEST_WAIT) < 0 ? timeout : LONGEST_WAIT).toNanos();
        synchronized (loads) {
            Load<V> load = loads.get(key);
            boolean loader = load == null || load.latestDeadline - now <= 0;
            if (load == null || loader) {
                load = new Load<>(deadline);
                loads.put(key, load);
            } else if (deadline - load.latestDeadline > 0) {
                load.latestDeadline = deadline;
            }
            load.subscribers++;
            return new Subscription(key, load, loader, deadline);
        }
    }

    /**
     * Loads on this thread, or waits for the load of another. Another's failure may be due to its deadline or its scope,
     * so it is not shared: the caller then loads for itself.
     *
     * @param remaining how long the caller can still wait
     */
    public V load(K key, Supplier<Duration> remaining, Supplier<V> loader)
            throws InterruptedException, TimeoutException {
        while (true) {
            try (Subscription subscription = subscribe(key, remaining.get())) {
                if (subscription.isLoader()) {
                    subscription.run(loader);
                    return subscription.await();
                }
                try {
                    return subscription.result();
                } catch (ExecutionException anothers) {
                    // The next round loads again.
                }
            }
        }
    }

    /** Returns the keys that are being loaded. */
    public Set<K> keys() {
        synchronized (loads) {
            return Set.copyOf(loads.keySet());
        }
    }

    /** One caller's interest in a load. For one thread. */
    public final class Subscription implements AutoCloseable {
        private final K key;
        private final Load<V> load;
        private final boolean loader;
        private final long deadline;
        private boolean closed;

        private Subscription(K key, Load<V> load, boolean loader, long deadline) {
            this.key = key;
            this.load = load;
            this.loader = loader;
            this.deadline = deadline;
        }

        /** Returns whether this subscriber must load, by {@link #run} or {@link #runInBackground}. */
        public boolean isLoader() {
            return loader;
        }

        /** Returns the latest deadline among the load's subscribers so far, on the scale of {@link System#nanoTime}. */
        public long latestDeadlineNanos() {
            return load.latestDeadline;
        }

        /** Loads on this thread. The value or the exception goes to every subscriber. */
        public void run(Supplier<V> work) {
            try {
                load.result.complete(work.get());
            } catch (RuntimeException | Error failure) {
                load.result.completeExceptionally(failure);
            }
        }

        /**
         * Takes the result from work on another thread, which goes on for as long as any subscriber stays.
         *
         * @param cancellation runs when the last subscriber leaves before the work has ended
         */
        @SuppressWarnings("FutureReturnValueIgnored") // The outcome is passed on to the load's own future.
        public void runInBackground(CompletableFuture<V> work, Runnable cancellation) {
            load.cancellation = cancellation;
            work.whenComplete((value, failure) -> {
                if (failure == null) {
                    load.result.complete(value);
                } else {
                    load.result.completeExceptionally(failure);
                }
            });
        }

        /** Waits until this subscriber's own timeout, and returns the load's value or throws its exception. */
        public V await() throws InterruptedException, TimeoutException {
            try {
                return result();
            } catch (ExecutionException failed) {
                Throwable failure = requireNonNull(failed.getCause());
                if (failure instanceof Error error) {
                    throw error;
                }
                throw (RuntimeException) failure;
            }
        }

        @Override
        public void close() {
            if (closed) {
                return;
            }
            closed = true;
            if (loader && load.cancellation == null && !load.result.isDone()) {
                load.result.completeExceptionally(
                        new WebContextException(Reason.FAILED, "The call that was to load this ended; try again"));
            }
            boolean last;
            synchronized (loads) {
                last = --load.subscribers == 0;
                if (last || load.result.isDone()) {
                    loads.remove(key, load);
                }
            }
            Runnable cancellation = load.cancellation;
            if (last && cancellation != null && !load.result.isDone()) {
                cancellation.run();
            }
        }

        private V result() throws InterruptedException, ExecutionException, TimeoutException {
            return load.result.get(deadline - System.nanoTime(), NANOSECONDS);
        }
    }
}

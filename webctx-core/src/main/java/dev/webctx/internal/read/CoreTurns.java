package dev.webctx.internal.read;

import dev.webctx.internal.concurrent.WorkerPool;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Starts one conversion for each core. More at once finish no sooner, and their half-built trees keep the garbage
 * collector busy. A turn runs out by itself, so that a slow page or a reader that blocks holds nobody up.
 */
final class CoreTurns {
    private static final Duration TURN = Duration.ofMillis(200);

    private final Semaphore cores = new Semaphore(Runtime.getRuntime().availableProcessors(), true);
    private final WorkerPool workers;

    CoreTurns(WorkerPool workers) {
        this.workers = workers;
    }

    /** Waits for a turn, and returns what ends it. */
    Runnable await() throws InterruptedException {
        cores.acquire();
        AtomicBoolean over = new AtomicBoolean();
        Runnable end = () -> {
            if (!over.getAndSet(true)) {
                cores.release();
            }
        };
        Future<?> expiry = workers.after(TURN, end);
        return () -> {
            expiry.cancel(false);
            end.run();
        };
    }
}

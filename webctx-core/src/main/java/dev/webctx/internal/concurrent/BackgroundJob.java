package dev.webctx.internal.concurrent;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.webctx.api.WebContextException;
import dev.webctx.internal.failure.Failures;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/** Work on another thread. Its callers leave at their deadline, even if the work is stuck where no interrupt helps. */
public final class BackgroundJob<T> {
    private final CompletableFuture<T> outcome = new CompletableFuture<>();
    private final Deadline deadline;
    private final FutureTask<Boolean> task;

    BackgroundJob(Deadline deadline, Supplier<T> work) {
        this.deadline = deadline;
        this.task = new FutureTask<>(() -> run(work));
    }

    /** Waits until the job's own deadline, and leaves nothing running. */
    public T result() {
        return result(Duration.ZERO);
    }

    /** Waits a little past the job's own deadline, for work that then hands in what it has. */
    public T result(Duration grace) {
        try {
            if (!endsWithin(deadline.remainingNanos() + grace.toNanos())) {
                throw deadline.failure();
            }
            return outcome.join();
        } catch (CompletionException failed) {
            throw Failures.withCurrentFrames(failed);
        } finally {
            cancel();
        }
    }

    /** Returns the outcome, for callers that wait for it by other means. */
    public CompletableFuture<T> future() {
        return outcome;
    }

    /** Returns whether the job has ended by the given time. */
    public boolean endsBy(Deadline limit) {
        return endsWithin(limit.remainingNanos());
    }

    private boolean endsWithin(long nanos) {
        try {
            outcome.get(nanos, NANOSECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException | TimeoutException failedOrLate) {
            return outcome.isDone();
        }
        return outcome.isDone();
    }

    public void cancel() {
        stop(deadline::failure);
    }

    void stop(Supplier<WebContextException> why) {
        if (!outcome.isDone() && outcome.completeExceptionally(why.get())) {
            deadline.abandon();
            task.cancel(true);
        }
    }

    Runnable task() {
        return task;
    }

    private boolean run(Supplier<T> work) {
        try {
            return outcome.complete(work.get());
        } catch (RuntimeException | Error failure) {
            return outcome.completeExceptionally(failure);
        }
    }
}

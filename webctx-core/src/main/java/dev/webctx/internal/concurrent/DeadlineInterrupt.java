package dev.webctx.internal.concurrent;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import org.jspecify.annotations.Nullable;

/** Interrupts the thread that set it when a deadline passes, which is the only way to end a stalled request. */
public final class DeadlineInterrupt implements AutoCloseable {
    private final Thread thread = Thread.currentThread();
    private final Deadline deadline;
    private final ScheduledExecutorService timer;
    private @Nullable Future<?> next;
    private boolean closed;
    private boolean interrupted;

    DeadlineInterrupt(Deadline deadline, ScheduledExecutorService timer) {
        this.deadline = deadline;
        this.timer = timer;
    }

    /** Interrupts if the deadline has passed, and otherwise checks again when it is due, since it may move. */
    synchronized void interruptIfDue() {
        long left = deadline.remainingNanos();
        if (closed) {
            return;
        }
        try {
            if (left > 0) {
                next = timer.schedule(this::interruptIfDue, left, NANOSECONDS);
                return;
            }
        } catch (RejectedExecutionException shutDown) {
            deadline.abandon();
        }
        interrupted = true;
        thread.interrupt();
    }

    /** Cancels the interrupt, or clears it if it has come. */
    @Override
    public synchronized void close() {
        closed = true;
        if (next != null) {
            next.cancel(false);
        }
        if (interrupted) {
            Thread.interrupted();
        }
    }
}

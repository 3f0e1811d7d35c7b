package dev.webctx.internal.concurrent;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import org.jspecify.annotations.Nullable;

/** Interrupts the thread that set it when a deadline passes, which is the only way to end a stalled request. */
public final class DeadlineInterrupt implements AutoCloseable {
    private final Thread sleeper = Thread.currentThread();
    private final Deadline deadline;
    private final ScheduledExecutorService timer;
    private @Nullable Future<?> next;
    private boolean off;
    private boolean rang;

    DeadlineInterrupt(Deadline deadline, ScheduledExecutorService timer) {
        this.deadline = deadline;
        this.timer = timer;
    }

    /** Rings if it is time, and otherwise looks again when it should be: the deadline may have moved by then. */
    synchronized void ringOrWait() {
        long left = deadline.remainingNanos();
        if (off) {
            return;
        }
        try {
            if (left > 0) {
                next = timer.schedule(this::ringOrWait, left, NANOSECONDS);
                return;
            }
        } catch (RejectedExecutionException closed) {
            deadline.abandon();
        }
        rang = true;
        sleeper.interrupt();
    }

    /** Turns the alarm off, and takes back its interrupt. */
    @Override
    public synchronized void close() {
        off = true;
        if (next != null) {
            next.cancel(false);
        }
        if (rang) {
            Thread.interrupted();
        }
    }
}

package dev.webctx.internal.concurrent;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** When work must end. It runs on the JVM's own timer, since a replaced clock cannot wake a thread. Thread-safe. */
public final class Deadline {
    private static final Duration LONGEST = Duration.ofDays(365);

    private final long start;
    private final LongSupplier end;
    private final @Nullable Deadline outer;
    private final List<Runnable> abandonListeners = new CopyOnWriteArrayList<>();
    private volatile boolean abandoned;

    private Deadline(long start, LongSupplier end, @Nullable Deadline outer) {
        this.start = start;
        this.end = end;
        this.outer = outer;
    }

    public static Deadline after(Duration length) {
        return fromNow(length, null);
    }

    /** Returns a deadline that comes no later than this one. */
    public Deadline within(Duration length) {
        return fromNow(length, this);
    }

    /** Returns a deadline for shared work, whose end moves as callers join it, and which is abandoned by itself. */
    public Deadline movingTo(LongSupplier endNanos) {
        return new Deadline(start, endNanos, null);
    }

    /** Ends the work now, because nobody waits for it any more. */
    public void abandon() {
        abandoned = true;
        abandonListeners.forEach(Runnable::run);
    }

    /** Runs a brief action when this deadline or an outer one is abandoned, until the action is removed. */
    public void addAbandonListener(Runnable action) {
        abandonListeners.add(action);
        if (outer != null) {
            outer.addAbandonListener(action);
        }
    }

    public void removeAbandonListener(Runnable action) {
        abandonListeners.remove(action);
        if (outer != null) {
            outer.removeAbandonListener(action);
        }
    }

    public Duration remaining() {
        return Duration.ofNanos(remainingNanos());
    }

    public long remainingNanos() {
        long own = abandoned ? 0 : Math.max(0, end.getAsLong() - System.nanoTime());
        return outer == null ? own : Math.min(own, outer.remainingNanos());
    }

    /** Returns whether the work must end, since the time is up or this thread is interrupted. */
    public boolean isOver() {
        return remainingNanos() == 0 || Thread.currentThread().isInterrupted();
    }

    public void check() {
        if (isOver()) {
            throw failure();
        }
    }

    /** Returns why work that was woken or stopped must end. */
    public WebContextException failure() {
        if (System.nanoTime() - end.getAsLong() >= 0) {
            String seconds = BigDecimal.valueOf((end.getAsLong() - start) / 1_000_000, 3)
                    .stripTrailingZeros()
                    .toPlainString();
            return WebContextException.temporary(
                    Reason.TIMEOUT, "Not finished within " + seconds + " s; try again, or allow more time");
        }
        return outer != null ? outer.failure() : WebContextException.interrupted();
    }

    private static Deadline fromNow(Duration length, @Nullable Deadline outer) {
        long start = System.nanoTime();
        long end = start + (length.compareTo(LONGEST) < 0 ? length : LONGEST).toNanos();
        return new Deadline(start, () -> end, outer);
    }
}

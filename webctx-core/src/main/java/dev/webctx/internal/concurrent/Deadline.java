package dev.webctx.internal.concurrent;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** When work must end. It runs on the JVM's own timer, since a replaced clock cannot wake a thread. Thread-safe. */
public final class Deadline {
    private static final Duration LONGEST = Duration.ofDays(365);

    private final long start;
    private final AtomicLong end;
    private final @Nullable Deadline outer;
    private volatile boolean abandoned;

    private Deadline(long start, Duration length, @Nullable Deadline outer) {
        this.start = start;
        this.end = new AtomicLong(start + (length.compareTo(LONGEST) < 0 ? length : LONGEST).toNanos());
        this.outer = outer;
    }

    public static Deadline after(Duration length) {
        return new Deadline(System.nanoTime(), length, null);
    }

    /** Returns a deadline that comes no later than this one. */
    public Deadline within(Duration length) {
        return new Deadline(System.nanoTime(), length, this);
    }

    /** Returns a deadline at the same time that can be extended or abandoned by itself. */
    public Deadline copy() {
        return new Deadline(start, Duration.ofNanos(end.get() - start), outer);
    }

    /** Gives shared work as long as its most patient caller. */
    public void extendTo(Deadline other) {
        end.accumulateAndGet(other.end.get(), (own, others) -> others - own > 0 ? others : own);
    }

    /** Ends the work now, because nobody waits for it any more. */
    public void abandon() {
        abandoned = true;
    }

    public Duration remaining() {
        return Duration.ofNanos(remainingNanos());
    }

    public long remainingNanos() {
        long own = abandoned ? 0 : Math.max(0, end.get() - System.nanoTime());
        return outer == null ? own : Math.min(own, outer.remainingNanos());
    }

    public void check() {
        if (remainingNanos() == 0 || Thread.currentThread().isInterrupted()) {
            throw failure();
        }
    }

    /** Returns why work that was woken or stopped must end. */
    public WebContextException failure() {
        if (System.nanoTime() - end.get() >= 0) {
            String seconds = BigDecimal.valueOf((end.get() - start) / 1_000_000, 3)
                    .stripTrailingZeros()
                    .toPlainString();
            return WebContextException.temporary(
                    Reason.TIMEOUT, "Not finished within " + seconds + " s; try again, or allow more time");
        }
        return outer != null ? outer.failure() : new WebContextException(Reason.FAILED, "The call was interrupted");
    }
}

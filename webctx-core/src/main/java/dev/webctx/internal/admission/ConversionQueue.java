package dev.webctx.internal.admission;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Gives out conversion turns in order of arrival. Guarded by the lock of {@link AdmissionControl}.
 *
 * <p>A parsed page takes ten to twenty times its size, so the bytes under conversion are bounded. Small pages share that
 * capacity; large ones take turns beside them, so that neither kind starves the other.
 *
 * <p>Small pages also start one for each core. More at once finish no sooner, and their half-built trees keep the garbage
 * collector busy. A conversion counts against the cores only for a short time, so that a slow page or a reader that blocks
 * holds nobody up.
 */
final class ConversionQueue {
    private static final long CORE_NANOS = Duration.ofMillis(200).toNanos();

    private final Deque<Waiter> small = new ArrayDeque<>();
    private final Deque<Waiter> large = new ArrayDeque<>();
    private final Map<Waiter, Long> startTimesOnCores = new LinkedHashMap<>();
    private final long capacity;
    private final int cores;
    private long smallBytes;
    private boolean convertingLarge;

    ConversionQueue(long capacity, int cores) {
        this.capacity = capacity;
        this.cores = cores;
    }

    void enqueue(Waiter waiter) {
        (isLarge(waiter) ? large : small).add(waiter);
    }

    /** Ends a turn, or the wait for one. */
    void remove(Waiter waiter) {
        if (!waiter.isAdmitted()) {
            (isLarge(waiter) ? large : small).remove(waiter);
        } else if (isLarge(waiter)) {
            convertingLarge = false;
        } else {
            smallBytes -= waiter.bytes;
            startTimesOnCores.remove(waiter);
        }
    }

    /** Admits whom it can, and returns the nanoseconds until time alone lets another in, or zero if it will not. */
    long admit(long now) {
        if (!convertingLarge && !large.isEmpty()) {
            convertingLarge = true;
            large.remove().admit();
        }
        startTimesOnCores.values().removeIf(start -> now - start >= CORE_NANOS);
        while (!small.isEmpty() && smallBytes + small.element().bytes <= capacity) {
            if (startTimesOnCores.size() >= cores) {
                return startTimesOnCores.values().iterator().next() + CORE_NANOS - now;
            }
            Waiter next = small.remove();
            smallBytes += next.bytes;
            startTimesOnCores.put(next, now);
            next.admit();
        }
        return 0;
    }

    boolean isIdle() {
        return small.isEmpty() && large.isEmpty() && startTimesOnCores.isEmpty() && smallBytes == 0 && !convertingLarge;
    }

    private boolean isLarge(Waiter waiter) {
        return waiter.bytes >= capacity / 2;
    }
}

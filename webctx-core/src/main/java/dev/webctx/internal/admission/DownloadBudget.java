package dev.webctx.internal.admission;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Bounds the downloaded bytes in memory, and shares them out so that no origin starves another. Guarded by the lock of
 * {@link AdmissionControl}.
 *
 * <p>A lease may hold half as much as is still free, and an origin three times as much. So however slowly large bodies
 * trickle in, they leave room for a newcomer. A lease that needs more overdraws: its bytes leave the budget, and only its
 * size limit bounds it. Two leases may do so at a time, but no two of one origin. Of those that wait, the one that holds
 * the most goes first, since endless bodies would otherwise keep their share until they time out.
 */
final class DownloadBudget {
    private static final int MAX_OVERDRAFTS = 2;
    private static final int ORIGIN_TO_FREE_RATIO = 3;
    private static final int FREE_TO_LEASE_RATIO = 2;

    /** The bytes of one lease, which all count for the origin that sent the first of them. */
    static final class Holding {
        private @Nullable OriginState origin;
        private long bytes;
        private boolean overdrawn;

        boolean isOverdrawn() {
            return overdrawn;
        }

        private OriginState origin() {
            return requireNonNull(origin);
        }
    }

    private final List<Waiter> queue = new ArrayList<>();
    private final long capacity;
    private long free;
    private int overdrafts;

    DownloadBudget(long capacity) {
        this.capacity = capacity;
        this.free = capacity;
    }

    void enqueue(Waiter waiter, OriginState origin) {
        if (waiter.holding.origin == null) {
            waiter.holding.origin = origin;
            origin.users++;
        }
        if (!tryAdmit(waiter)) {
            queue.add(waiter);
            admit();
        }
    }

    void dequeue(Waiter waiter) {
        queue.remove(waiter);
    }

    /** Takes back all that a lease holds, and returns the origin that it counted for. */
    @Nullable
    OriginState release(Holding holding) {
        OriginState origin = holding.origin;
        if (origin == null) {
            return null;
        }
        for (Waiter waiter : queue) {
            if (waiter.holding.equals(holding)) {
                // Its next reservation finds the lease closed.
                waiter.admit();
            }
        }
        queue.removeIf(Waiter::isAdmitted);
        giveBack(holding);
        if (holding.overdrawn) {
            holding.overdrawn = false;
            origin.hasOverdraft = false;
            overdrafts--;
        }
        holding.origin = null;
        admit();
        return origin;
    }

    boolean isIdle() {
        return free == capacity && overdrafts == 0 && queue.isEmpty();
    }

    private void admit() {
        do {
            queue.removeIf(this::tryAdmit);
        } while (grantOverdraft());
    }

    private boolean tryAdmit(Waiter waiter) {
        Holding holding = waiter.holding;
        if (!holding.overdrawn) {
            long left = free - waiter.bytes;
            if (holding.bytes + waiter.bytes > left / FREE_TO_LEASE_RATIO
                    || (holding.origin().heldBytes + waiter.bytes) / ORIGIN_TO_FREE_RATIO > left) {
                return false;
            }
            free = left;
            holding.bytes += waiter.bytes;
            holding.origin().heldBytes += waiter.bytes;
        }
        waiter.admit();
        return true;
    }

    private boolean grantOverdraft() {
        Holding largest = null;
        for (Waiter waiter : queue) {
            if (!waiter.holding.origin().hasOverdraft && (largest == null || waiter.holding.bytes > largest.bytes)) {
                largest = waiter.holding;
            }
        }
        if (largest == null || overdrafts == MAX_OVERDRAFTS) {
            return false;
        }
        giveBack(largest);
        largest.overdrawn = true;
        largest.origin().hasOverdraft = true;
        overdrafts++;
        return true;
    }

    private void giveBack(Holding holding) {
        free += holding.bytes;
        holding.origin().heldBytes -= holding.bytes;
        holding.bytes = 0;
    }
}

package dev.webctx.internal.admission;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;

/**
 * One origin's request slots, given out in order of arrival, and its share of the download budget. It exists only while
 * the origin is in use. Guarded by the lock of {@link AdmissionControl}.
 */
final class OriginState {
    // A lowered limit may be too low, and trying one more costs nothing: the HTTP client refuses it by itself.
    private static final int REQUESTS_BEFORE_RAISING_LIMIT = 32;

    final String name;
    int users;
    long heldBytes;
    boolean hasOverdraft;

    private final Deque<Waiter> queue = new ArrayDeque<>();
    private final int configuredLimit;
    private int limit;
    private int open;
    private int waitingForBytes;
    private int endedSinceLimitChanged;

    OriginState(String name, int limit) {
        this.name = name;
        this.configuredLimit = limit;
        this.limit = limit;
    }

    void enqueue(Waiter waiter) {
        queue.add(waiter);
        admit();
    }

    void dequeue(Waiter waiter) {
        queue.remove(waiter);
    }

    void release(boolean refused) {
        open--;
        if (!refused && limit < configuredLimit && ++endedSinceLimitChanged >= REQUESTS_BEFORE_RAISING_LIMIT) {
            setLimit(limit + 1);
        }
        admit();
    }

    /** Lowers the limit to the number of the other open requests, and returns whether there are any. */
    boolean lowerLimit() {
        setLimit(Math.min(limit, Math.max(1, open - 1)));
        return open > 1;
    }

    void addWaitingForBytes(int change) {
        waitingForBytes += change;
        admit();
    }

    void admit() {
        while (open < limit && !queue.isEmpty()) {
            open++;
            queue.remove().admit();
        }
        Iterator<Waiter> waiters = queue.iterator();
        while (open == waitingForBytes && waiters.hasNext()) {
            Waiter waiter = waiters.next();
            if (waiter.holding.isOverdrawn()) {
                waiters.remove();
                open++;
                waiter.admit();
            }
        }
    }

    private void setLimit(int changed) {
        limit = changed;
        endedSinceLimitChanged = 0;
    }
}

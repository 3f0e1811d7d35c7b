package dev.webctx.internal.admission;

import dev.webctx.api.Limits;
import dev.webctx.internal.concurrent.Deadline;
import dev.webctx.internal.concurrent.WorkerPool;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Decides when a call may send a request, take more of a body into memory, and convert a page. One serves a whole
 * context. Thread-safe.
 *
 * <p>A call holds what it is given in a {@link Lease}, and acquires in this order:
 *
 * <ol>
 *   <li>a <b>request slot</b> of the origin, from sending until the body has been read ({@link OriginState});
 *   <li><b>bytes</b>, chunk by chunk, until the lease is closed ({@link DownloadBudget});
 *   <li>a <b>conversion turn</b>, until the next request or the end of the lease ({@link ConversionQueue}).
 * </ol>
 *
 * <p>Invariants:
 *
 * <ul>
 *   <li>One lock guards all state, that of the three classes above included. No code of a caller runs under it.
 *   <li>After each change, whoever made it admits every waiter that can now go on. A waiter wakes only to go on, or to
 *       give up at its deadline or on an interrupt.
 *   <li>A lease with an open request has no conversion turn and waits for none. So a slow server never holds a turn, and
 *       whoever has a turn waits for nothing here.
 *   <li>A body's size is not known in advance, so downloads could wait for each other's bytes for ever. Therefore a lease
 *       that finds no room may overdraw: it then never waits for bytes again.
 *   <li>A lease that makes a second request holds bytes while it waits for a slot, against the order. If it is overdrawn,
 *       the slots may all be held by downloads that wait for it. Then, and only then, it gets a slot beyond the limit.
 * </ul>
 *
 * <p>Hence an overdrawn lease always gets on, and each other waiter is in line behind leases that get on.
 */
public final class AdmissionControl {
    private final Lock lock = new ReentrantLock();
    private final Map<String, OriginState> origins = new HashMap<>();
    private final int requestsPerOrigin;
    private final DownloadBudget downloads;
    private final ConversionQueue conversions;
    private final WorkerPool workers;
    private boolean turnExpiryScheduled;

    public AdmissionControl(Limits limits, int cores, WorkerPool workers) {
        this.requestsPerOrigin = limits.requestsPerHost();
        this.downloads = new DownloadBudget(limits.bytesInFlight());
        this.conversions = new ConversionQueue(limits.bytesInFlight() / 4, cores);
        this.workers = workers;
    }

    public Lease newLease() {
        return new Lease();
    }

    /** Returns whether nothing is held or waited for. */
    boolean isIdle() {
        lock.lock();
        try {
            return origins.isEmpty() && downloads.isIdle() && conversions.isIdle();
        } finally {
            lock.unlock();
        }
    }

    private void locked(Runnable change) {
        lock.lock();
        try {
            change.run();
        } finally {
            lock.unlock();
        }
    }

    private void removeUser(OriginState origin) {
        if (--origin.users == 0) {
            origins.remove(origin.name);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A check that comes too late finds nothing to do.
    private void admitConversions() {
        long untilExpiry = conversions.admit(System.nanoTime());
        if (untilExpiry > 0 && !turnExpiryScheduled) {
            turnExpiryScheduled = true;
            workers.after(
                    Duration.ofNanos(untilExpiry),
                    () -> locked(() -> {
                        turnExpiryScheduled = false;
                        admitConversions();
                    }));
        }
    }

    /** What one read holds until its page is converted, or one other request until its body has come. Thread-safe. */
    public final class Lease implements AutoCloseable {
        private final DownloadBudget.Holding bytes = new DownloadBudget.Holding();
        private @Nullable Waiter conversion;
        private int openRequests;
        private boolean closed;

        private Lease() {}

        /** Gives up the conversion turn, and waits for a slot at the origin. */
        public RequestSlot openRequest(String originName, Deadline deadline) {
            lock.lock();
            try {
                endConversion();
                OriginState origin =
                        origins.computeIfAbsent(originName, name -> new OriginState(name, requestsPerOrigin));
                origin.users++;
                openRequests++;
                Waiter waiter = new Waiter(lock.newCondition(), bytes, 0);
                origin.enqueue(waiter);
                if (!waiter.await(deadline)) {
                    origin.dequeue(waiter);
                    openRequests--;
                    removeUser(origin);
                    throw deadline.failure();
                }
                return new RequestSlot(this, origin, deadline);
            } finally {
                lock.unlock();
            }
        }

        /** Waits for a turn to convert a body. Of a reader's concurrent requests, the last to end waits for it. */
        public void beginConversion(int bodyBytes, Deadline deadline) {
            locked(() -> {
                if (closed || openRequests > 0) {
                    return;
                }
                Waiter waiter = conversion;
                if (waiter == null || waiter.bytes < bodyBytes) {
                    endConversion();
                    waiter = new Waiter(lock.newCondition(), bytes, bodyBytes);
                    conversion = waiter;
                    conversions.enqueue(waiter);
                    admitConversions();
                }
                if (!waiter.await(deadline)) {
                    endConversion();
                    throw deadline.failure();
                }
            });
        }

        /** Gives up the conversion turn, or the wait for it. */
        public void endConversion() {
            locked(() -> {
                if (conversion != null) {
                    conversions.remove(conversion);
                    conversion.admit();
                    conversion = null;
                    admitConversions();
                }
            });
        }

        @Override
        public void close() {
            locked(() -> {
                closed = true;
                endConversion();
                OriginState charged = downloads.release(bytes);
                if (charged != null) {
                    removeUser(charged);
                }
            });
        }
    }

    /** One open request. For one thread. */
    public final class RequestSlot implements AutoCloseable {
        private final Lease lease;
        private final OriginState origin;
        private final Deadline deadline;
        private boolean refused;

        private RequestSlot(Lease lease, OriginState origin, Deadline deadline) {
            this.lease = lease;
            this.origin = origin;
            this.deadline = deadline;
        }

        /** Waits until the body may grow by so many bytes. */
        public void reserve(int bytes) {
            locked(() -> {
                if (lease.closed) {
                    throw deadline.failure();
                }
                Waiter waiter = new Waiter(lock.newCondition(), lease.bytes, bytes);
                downloads.enqueue(waiter, origin);
                if (!waiter.isAdmitted() && !awaitBytes(waiter)) {
                    downloads.dequeue(waiter);
                    throw deadline.failure();
                }
            });
        }

        /**
         * Notes that the server allows no more requests than the others that are open, and returns whether there are any.
         */
        public boolean refusedByServer() {
            lock.lock();
            try {
                refused = true;
                return origin.lowerLimit();
            } finally {
                lock.unlock();
            }
        }

        @Override
        public void close() {
            locked(() -> {
                lease.openRequests--;
                origin.release(refused);
                if (lease.openRequests > 0 && lease.bytes.isOverdrawn()) {
                    // Its other requests may have queued, at any origin, before it overdrew.
                    origins.values().forEach(OriginState::admit);
                }
                removeUser(origin);
            });
        }

        private boolean awaitBytes(Waiter waiter) {
            origin.addWaitingForBytes(1);
            try {
                return waiter.await(deadline);
            } finally {
                origin.addWaitingForBytes(-1);
            }
        }
    }
}

package dev.webctx.internal.request;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Bounds the downloaded bytes in memory. A download's size is not known in advance, so downloads that wait for each
 * other's bytes could wait for ever; therefore one lease at a time may overdraw the budget. Of those that wait, it
 * is the one that holds the most, since endless bodies would otherwise sit on the whole budget until they time out.
 */
final class ByteBudget {
    private final Lock lock = new ReentrantLock();
    private final Condition freed = lock.newCondition();
    private final List<Lease> waiting = new ArrayList<>();
    private long available;
    private @Nullable Lease overdrawn;

    ByteBudget(long bytes) {
        available = bytes;
    }

    Lease lease() {
        return new Lease();
    }

    /** The bytes of one download, or of one read until its page is converted. */
    final class Lease implements AutoCloseable {
        private long held;
        private boolean closed;

        void take(int bytes) throws InterruptedException {
            lock.lockInterruptibly();
            try {
                if (bytes > available) {
                    awaitRoom(bytes);
                }
                if (closed || equals(overdrawn)) {
                    return;
                }
                if (bytes > available) {
                    overdrawn = this;
                    giveBack();
                } else {
                    available -= bytes;
                    held += bytes;
                }
            } finally {
                lock.unlock();
            }
        }

        boolean isOverdrawn() {
            lock.lock();
            try {
                return equals(overdrawn);
            } finally {
                lock.unlock();
            }
        }

        @Override
        public void close() {
            lock.lock();
            try {
                closed = true;
                if (equals(overdrawn)) {
                    overdrawn = null;
                }
                giveBack();
            } finally {
                lock.unlock();
            }
        }

        private boolean mayOverdraw() {
            return overdrawn == null ? waiting.stream().allMatch(other -> other.held <= held) : equals(overdrawn);
        }

        private void awaitRoom(int bytes) throws InterruptedException {
            waiting.add(this);
            try {
                while (bytes > available && !mayOverdraw()) {
                    freed.await();
                }
            } finally {
                waiting.remove(this);
                if (overdrawn == null) {
                    // Others may have stood back for this lease.
                    freed.signalAll();
                }
            }
        }

        private void giveBack() {
            available += held;
            held = 0;
            freed.signalAll();
        }
    }
}

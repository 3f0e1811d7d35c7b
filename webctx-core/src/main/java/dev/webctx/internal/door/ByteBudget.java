package dev.webctx.internal.door;

import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Bounds the downloaded bytes in memory. A download's size is not known in advance, so downloads that wait for each
 * other's bytes could wait for ever; therefore one lease at a time may overdraw the budget.
 */
final class ByteBudget {
    private final Lock lock = new ReentrantLock();
    private final Condition freed = lock.newCondition();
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
                while (bytes > available && overdrawn != null && !equals(overdrawn)) {
                    freed.await();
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

        private void giveBack() {
            available += held;
            held = 0;
            freed.signalAll();
        }
    }
}

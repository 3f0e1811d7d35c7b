package dev.webctx.internal.read;

import dev.webctx.internal.time.Deadline;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Bounds the bytes under conversion, since a parsed page takes ten to twenty times its size. Small pages share the
 * room; large ones take turns beside them, so that neither kind starves the other.
 */
final class ConversionRoom {
    private static final int KILOBYTE = 1024;

    private final int kilobytes;
    private final Semaphore shared;
    private final Semaphore large = new Semaphore(1, true);

    ConversionRoom(long bytes) {
        kilobytes = (int) Math.min(Integer.MAX_VALUE, bytes / KILOBYTE);
        shared = new Semaphore(kilobytes, true);
    }

    Seat seat(Deadline deadline) {
        return new Seat(deadline);
    }

    /** One read's place. It is given up during each request, so that a slow server holds nobody else up. */
    final class Seat implements AutoCloseable {
        private final Deadline deadline;
        private final ReentrantLock taking = new ReentrantLock();
        private final AtomicReference<Runnable> leave = new AtomicReference<>(() -> {});

        private Seat(Deadline deadline) {
            this.deadline = deadline;
        }

        void take(int bytes) {
            // A reader's concurrent requests take turns here, or one could wait for the seat that another has just won.
            taking.lock();
            try {
                close();
                acquire(bytes);
            } finally {
                taking.unlock();
            }
        }

        private void acquire(int bytes) {
            boolean fits = bytes / KILOBYTE < kilobytes / 2;
            Semaphore lane = fits ? shared : large;
            int permits = fits ? bytes / KILOBYTE + 1 : 1;
            try {
                lane.acquire(permits);
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
                throw deadline.failure();
            }
            leave.getAndSet(() -> lane.release(permits)).run();
        }

        @Override
        public void close() {
            leave.getAndSet(() -> {}).run();
        }
    }
}

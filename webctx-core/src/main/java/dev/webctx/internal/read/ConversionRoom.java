package dev.webctx.internal.read;

import dev.webctx.internal.concurrent.Deadline;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;

/**
 * Bounds the bytes under conversion, since a parsed page takes ten to twenty times its size. Small pages share the
 * room; large ones take turns beside them, so that neither kind starves the other.
 */
final class ConversionRoom {
    private static final int KILOBYTE = 1024;

    private final int kilobytes;
    private final Semaphore shared;
    private final Semaphore large = new Semaphore(1, true);
    private final CoreTurns turns;

    ConversionRoom(long bytes, CoreTurns turns) {
        this.turns = turns;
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
        private final Queue<Runnable> leavings = new ConcurrentLinkedQueue<>();
        private int seatedBytes;

        private Seat(Deadline deadline) {
            this.deadline = deadline;
        }

        void take(int bytes) {
            // A reader's concurrent requests take turns here, or one could wait for the seat that another has just won.
            taking.lock();
            try {
                if (leavings.isEmpty() || bytes != seatedBytes) {
                    close();
                    acquire(bytes);
                }
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
                throw deadline.failure();
            } finally {
                taking.unlock();
            }
        }

        private void acquire(int bytes) throws InterruptedException {
            boolean fits = bytes / KILOBYTE < kilobytes / 2;
            Semaphore lane = fits ? shared : large;
            int permits = fits ? bytes / KILOBYTE + 1 : 1;
            lane.acquire(permits);
            leavings.add(() -> lane.release(permits));
            seatedBytes = bytes;
            if (fits) {
                leavings.add(turns.await());
            }
        }

        @Override
        public void close() {
            Stream.generate(leavings::poll).takeWhile(Objects::nonNull).forEach(Runnable::run);
        }
    }
}

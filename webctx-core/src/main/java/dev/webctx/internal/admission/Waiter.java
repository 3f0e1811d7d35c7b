package dev.webctx.internal.admission;

import dev.webctx.internal.concurrent.Deadline;
import java.util.concurrent.locks.Condition;

/** A thread's place in one of the queues. Guarded by the lock of {@link AdmissionControl}. */
final class Waiter {
    final DownloadBudget.Holding holding;
    final int bytes;
    private final Condition wakeUp;
    private boolean admitted;

    Waiter(Condition wakeUp, DownloadBudget.Holding holding, int bytes) {
        this.wakeUp = wakeUp;
        this.holding = holding;
        this.bytes = bytes;
    }

    void admit() {
        admitted = true;
        wakeUp.signalAll();
    }

    boolean isAdmitted() {
        return admitted;
    }

    /** Returns false if the deadline or an interrupt came first. The interrupt stays set. */
    boolean await(Deadline deadline) {
        try {
            while (!admitted) {
                long left = deadline.remainingNanos();
                if (left == 0) {
                    break;
                }
                wakeUp.awaitNanos(left);
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        return admitted;
    }
}

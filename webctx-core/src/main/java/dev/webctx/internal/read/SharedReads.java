package dev.webctx.internal.read;

import dev.webctx.internal.concurrent.BackgroundJob;
import dev.webctx.internal.concurrent.Deadline;
import dev.webctx.internal.concurrent.WorkerPool;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;

/** Lets concurrent reads of one page share a download, which goes on for as long as any of them still waits. */
final class SharedReads {
    private static final class Flight {
        final Deadline deadline;
        final BackgroundJob<RetrievedPage> job;
        int passengers;

        Flight(Deadline deadline, BackgroundJob<RetrievedPage> job) {
            this.deadline = deadline;
            this.job = job;
        }
    }

    private final Map<String, Flight> flights = new HashMap<>();
    private final Lock lock = new ReentrantLock();
    private final WorkerPool workers;

    SharedReads(WorkerPool workers) {
        this.workers = workers;
    }

    RetrievedPage share(String key, Deadline own, Function<Deadline, RetrievedPage> download) {
        Flight flight = board(key, own, download);
        try {
            return flight.job.sharedResult(own);
        } finally {
            leave(key, flight);
        }
    }

    private Flight board(String key, Deadline own, Function<Deadline, RetrievedPage> download) {
        lock.lock();
        try {
            Flight flight = flights.get(key);
            if (flight == null || flight.job.isDone() || flight.deadline.remainingNanos() == 0) {
                Deadline shared = own.copy();
                flight = new Flight(shared, workers.start(shared, () -> download.apply(shared)));
                flights.put(key, flight);
            }
            flight.deadline.extendTo(own);
            flight.passengers++;
            return flight;
        } finally {
            lock.unlock();
        }
    }

    private void leave(String key, Flight flight) {
        lock.lock();
        try {
            if (--flight.passengers == 0) {
                flights.remove(key, flight);
                flight.job.cancel();
            }
        } finally {
            lock.unlock();
        }
    }
}

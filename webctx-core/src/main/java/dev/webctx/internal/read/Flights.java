package dev.webctx.internal.read;

import dev.webctx.internal.time.Deadline;
import dev.webctx.internal.time.Job;
import dev.webctx.internal.time.Workers;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;

/** Lets concurrent reads of one page share a download, which goes on for as long as any of them still waits. */
final class Flights {
    private static final class Flight {
        final Deadline deadline;
        final Job<Retrieval> job;
        int passengers;

        Flight(Deadline deadline, Job<Retrieval> job) {
            this.deadline = deadline;
            this.job = job;
        }
    }

    private final Map<String, Flight> flights = new HashMap<>();
    private final Lock lock = new ReentrantLock();
    private final Workers workers;

    Flights(Workers workers) {
        this.workers = workers;
    }

    Retrieval share(String key, Deadline own, Function<Deadline, Retrieval> download) {
        Flight flight = board(key, own, download);
        try {
            return flight.job.sharedResult(own);
        } finally {
            leave(key, flight);
        }
    }

    private Flight board(String key, Deadline own, Function<Deadline, Retrieval> download) {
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

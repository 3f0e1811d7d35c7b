package dev.webctx.internal.request;

import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.Semaphore;

/** Bounds the requests open to each origin. The others wait their turn. */
final class HostQueues {
    /** A request's place among the open ones. */
    interface Turn extends AutoCloseable {
        @Override
        void close();
    }

    private record Line(Semaphore turns, int users) {}

    private final ConcurrentMap<String, Line> lines = new ConcurrentHashMap<>();
    private final int perHost;

    HostQueues(int perHost) {
        this.perHost = perHost;
    }

    Turn await(String origin) throws InterruptedException {
        Semaphore turns = lines.merge(
                        origin,
                        new Line(new Semaphore(perHost, true), 1),
                        (line, own) -> new Line(line.turns, line.users + 1))
                .turns;
        try {
            turns.acquire();
        } catch (InterruptedException interrupted) {
            leave(origin);
            throw interrupted;
        }
        return () -> {
            turns.release();
            leave(origin);
        };
    }

    private void leave(String origin) {
        lines.computeIfPresent(origin, (key, line) -> line.users == 1 ? null : new Line(line.turns, line.users - 1));
    }
}

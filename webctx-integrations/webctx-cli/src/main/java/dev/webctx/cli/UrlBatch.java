package dev.webctx.cli;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** Works on several URLs at once, and prints their outcomes in argument order. */
final class UrlBatch {
    private static final int AT_ONCE = 8;

    private UrlBatch() {}

    /** Returns the worst exit status. */
    static int run(List<String> urls, Function<String, Outcome> work, Terminal terminal) {
        ExecutorService threads = Executors.newFixedThreadPool(AT_ONCE);
        try {
            Deque<CompletableFuture<Outcome>> outcomes = urls.stream()
                    .map(url -> CompletableFuture.supplyAsync(() -> work.apply(url), threads))
                    .collect(toCollection(ArrayDeque::new));
            int worst = 0;
            while (!outcomes.isEmpty()) {
                worst = Math.max(worst, outcomes.remove().join().printTo(terminal));
            }
            return worst;
        } finally {
            threads.shutdownNow();
        }
    }
}

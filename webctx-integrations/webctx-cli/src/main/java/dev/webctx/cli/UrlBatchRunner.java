package dev.webctx.cli;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** Works on several URLs at once, and prints their results in argument order. */
final class UrlBatchRunner {
    private static final int AT_ONCE = 8;

    private UrlBatchRunner() {}

    /** Returns the worst exit status. */
    static int run(List<String> urls, Function<String, CommandResult> work, StandardStreams streams) {
        ExecutorService threads = Executors.newFixedThreadPool(AT_ONCE);
        try {
            Deque<CompletableFuture<CommandResult>> results = urls.stream()
                    .map(url -> CompletableFuture.supplyAsync(() -> work.apply(url), threads))
                    .collect(toCollection(ArrayDeque::new));
            int worst = 0;
            while (!results.isEmpty()) {
                worst = Math.max(worst, results.remove().join().printTo(streams));
            }
            return worst;
        } finally {
            threads.shutdownNow();
        }
    }
}

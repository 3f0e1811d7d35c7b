package dev.webctx.internal.transport;

import static java.util.Objects.requireNonNullElse;

import dev.webctx.internal.failure.Failures;
import java.net.http.HttpClient;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * An {@link HttpClient} with the means to end it, and to see that it has died, as it does when its selector thread runs out
 * of memory. Java 21 has methods for both. On Java 17 a client lives exactly as long as that thread.
 */
record ClientLifecycle(HttpClient client, Runnable shutDown, BooleanSupplier terminated) {
    private static final int FIRST_JAVA_WITH_SHUTDOWN = 21;

    static ClientLifecycle build(HttpClient.Builder builder) throws InterruptedException {
        if (Runtime.version().feature() < FIRST_JAVA_WITH_SHUTDOWN) {
            return Java17.build(builder);
        }
        HttpClient client = builder.build();
        return new ClientLifecycle(
                client, () -> invoke(client, "shutdownNow"), () -> Boolean.TRUE.equals(invoke(client, "isTerminated")));
    }

    private static @Nullable Object invoke(HttpClient client, String method) {
        try {
            return HttpClient.class.getMethod(method).invoke(client);
        } catch (ReflectiveOperationException missing) {
            throw new LinkageError("HttpClient." + method + " failed", missing);
        }
    }

    /** A thread joins the group of its creator, so a client that is built in a group of ours has its selector there. */
    private static final class Java17 {
        private static final ThreadGroup GROUP = new ThreadGroup("webctx-http");
        private static final int SPARE_PLACES = 64;

        @SuppressWarnings("FutureReturnValueIgnored") // Nobody waits for a client that is no longer wanted.
        static ClientLifecycle build(HttpClient.Builder builder) throws InterruptedException {
            CompletableFuture<ClientLifecycle> built =
                    CompletableFuture.supplyAsync(() -> buildInGroup(builder), task -> {
                        Thread thread = new Thread(GROUP, task, "webctx-client-builder", 0, false);
                        thread.setDaemon(true);
                        thread.start();
                    });
            try {
                return built.get();
            } catch (InterruptedException interrupted) {
                built.thenAccept(unused -> unused.shutDown.run());
                throw interrupted;
            } catch (ExecutionException failed) {
                throw Failures.of(requireNonNullElse(failed.getCause(), failed));
            }
        }

        private static synchronized ClientLifecycle buildInGroup(HttpClient.Builder builder) {
            Set<Thread> before = selectors();
            HttpClient client = builder.build();
            Set<Thread> own = selectors();
            own.removeAll(before);
            // If no thread is found, the client counts as alive, and ends when it is collected.
            return new ClientLifecycle(
                    client,
                    () -> own.forEach(Thread::interrupt),
                    () -> !own.stream().allMatch(Thread::isAlive));
        }

        private static Set<Thread> selectors() {
            Thread[] threads = new Thread[2 * GROUP.activeCount() + SPARE_PLACES];
            Set<Thread> selectors = new HashSet<>(Arrays.asList(threads).subList(0, GROUP.enumerate(threads)));
            selectors.removeIf(thread -> !thread.getClass().getModule().equals(HttpClient.class.getModule()));
            return selectors;
        }
    }
}

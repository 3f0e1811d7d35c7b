package dev.webctx.read;

import static dev.webctx.stubs.Stubs.failureOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.webctx.WebContext;
import dev.webctx.api.Limits;
import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.spi.Call;
import dev.webctx.spi.Reader;
import dev.webctx.spi.Reading;
import dev.webctx.spi.Rung;
import dev.webctx.stubs.StubWeb;
import dev.webctx.stubs.Stubs;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a call brings to the threads that work for it, and what ends with it and with its context. */
@Timeout(60)
class CallLifecycleTest {
    private static final String PAGE = "https://example.com/page";

    private final StubWeb net = new StubWeb();

    @ParameterizedTest
    @ValueSource(ints = {0, 1_000_000})
    void aFailureHasTheFramesOfItsOriginAndOfItsCaller(int cacheBytes) {
        WebContext web = net.context(Stubs.searcher("Acme", 1, (query, options, call) -> {
                    throw new WebContextException(Reason.RATE_LIMITED, "No credit");
                }))
                .limits(Limits.builder().cacheBytes(cacheBytes).build())
                .build();

        assertThat(failureOf(() -> web.read(PAGE)))
                .hasStackTraceContaining("PageStatus.failure")
                .hasStackTraceContaining("aFailureHasTheFramesOfItsOriginAndOfItsCaller(");
        assertThat(failureOf(() -> web.search("q")))
                .hasStackTraceContaining("aFailureHasTheFramesOfItsOriginAndOfItsCaller(");
    }

    @Test
    void tasksAreInterruptedWhenTheProviderReturnsAndLaterOnesAreRejected() throws InterruptedException {
        int tasks = 20;
        CountDownLatch interrupted = new CountDownLatch(tasks);
        AtomicReference<Executor> executor = new AtomicReference<>();
        net.page(PAGE, "text");
        Reader careless = Stubs.reader("careless", Rung.NATIVE, (url, call) -> {
            executor.set(call.executor());
            for (int i = 0; i < tasks; i++) {
                call.executor().execute(() -> sleepUntilInterrupted(interrupted));
            }
            return Reading.notMine();
        });
        try (WebContext web = net.context(careless).build()) {
            web.read(PAGE);

            assertThat(interrupted.await(30, TimeUnit.SECONDS)).isTrue();
            assertThatThrownBy(() -> executor.get().execute(() -> {})).isInstanceOf(RejectedExecutionException.class);
        }
    }

    @Test
    void tasksAreInterruptedWhenTheCallerGoesThoughTheProviderStillWaitsForThem() throws InterruptedException {
        CountDownLatch interrupted = new CountDownLatch(1);
        Thread caller = Thread.currentThread();
        Reader joining = Stubs.reader("joining", Rung.NATIVE, (url, call) -> {
            CompletableFuture.runAsync(
                            () -> {
                                caller.interrupt();
                                sleepUntilInterrupted(interrupted);
                            },
                            call.executor())
                    .join();
            return Reading.notMine();
        });
        try (WebContext web = net.context(joining).build()) {
            failureOf(() -> web.read(PAGE));

            assertThat(Thread.interrupted()).isTrue();
            assertThat(interrupted.await(20, TimeUnit.SECONDS)).isTrue();
        }
    }

    @Test
    void aFailureOnTheExecutorIsTheReadsOwn() {
        Reader async = Stubs.reader(
                "async",
                Rung.NATIVE,
                (url, call) -> Reading.of(Page.builder(
                                url,
                                CompletableFuture.supplyAsync(call::page, call.executor())
                                        .join()
                                        .text())
                        .build()));

        WebContextException failure = failureOf(() -> net.context(async).build().read(PAGE));

        assertThat(failure.reason()).isEqualTo(Reason.NOT_FOUND);
        assertThat(failure.attempts()).isEmpty();
    }

    @Test
    void aProviderAndItsTasksRunWithTheirCallersClassLoader() throws Exception {
        List<ClassLoader> seen = new CopyOnWriteArrayList<>();
        Runnable look = () -> seen.add(Thread.currentThread().getContextClassLoader());
        WebContext web = net.context(Stubs.searcher("Acme", 1, (query, options, call) -> {
                    look.run();
                    CompletableFuture.runAsync(look, call.executor()).join();
                    return List.of();
                }))
                .build();
        ClassLoader first = new ClassLoader() {};
        ClassLoader second = new ClassLoader() {};

        with(first, () -> web.search("q"));
        with(second, () -> web.search("q"));

        assertThat(seen).containsExactly(first, first, second, second);
    }

    @Test
    void aContextClosesTheProvidersThatItCreatedAndNotThoseThatWereAdded(@TempDir Path folder) throws Exception {
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.writeString(services.resolve(Reader.class.getName()), ClosingReader.class.getName());
        ClosingReader added = new ClosingReader();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            WebContext web = with(
                    loader, () -> net.context(added).discoverProviders(true).build());
            web.read(PAGE);

            web.close();
            web.close();
        }

        assertThat(ClosingReader.CLOSED).hasSize(1).doesNotContain(added);
    }

    public static final class ClosingReader implements Reader, AutoCloseable {
        static final List<Reader> CLOSED = new CopyOnWriteArrayList<>();

        @Override
        public String name() {
            return "closing";
        }

        @Override
        public Rung rung() {
            return Rung.NATIVE;
        }

        @Override
        public Reading read(URI url, ReadOptions options, Call call) {
            return Reading.of(Page.builder(url, "text").build());
        }

        @Override
        public void close() {
            CLOSED.add(this);
        }
    }

    private static <T> T with(ClassLoader loader, Callable<T> work) throws Exception {
        FutureTask<T> task = new FutureTask<>(work);
        Thread thread = new Thread(task);
        thread.setContextClassLoader(loader);
        thread.start();
        return task.get();
    }

    private static void sleepUntilInterrupted(CountDownLatch interrupted) {
        try {
            Thread.sleep(Long.MAX_VALUE);
        } catch (InterruptedException expected) {
            interrupted.countDown();
        }
    }
}

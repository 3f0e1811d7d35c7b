package dev.webctx.http;

import static dev.webctx.stubs.Stubs.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.WebContext;
import dev.webctx.api.Limits;
import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.common.markdown.MarkdownPages;
import dev.webctx.spi.Reader;
import dev.webctx.spi.Reading;
import dev.webctx.spi.Request;
import dev.webctx.spi.Rung;
import dev.webctx.stubs.StubWeb;
import dev.webctx.stubs.Stubs;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Phaser;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What keeps services, hosts and the heap from being overrun. */
class ProtectionTest {
    private static final int READS = 12;

    private final StubWeb net = new StubWeb();

    @Test
    void aServiceThatKeepsFailingIsRestedAndSaysSo() {
        net.on("https://api.example/", request -> StubWeb.reply(503, ""));
        WebContext web = net.context(Stubs.searcher("Acme", 1, (query, options, call) -> {
                    call.send(Request.get("https://api.example/"));
                    return Stubs.hits("https://a.example/");
                }))
                .build();
        IntStream.range(0, 5).forEach(attempt -> failureOf(() -> web.search("q")));

        assertThat(failureOf(() -> web.search("q"))).hasMessageContainingAll("Acme is resting for 30 s", "503");
        assertThat(net.requests).hasSize(5);

        net.page("https://api.example/", "");
        net.advance(Duration.ofSeconds(30));
        assertThat(web.search("q").results()).hasSize(1);
    }

    @Test
    void requestsToOneHostAreBounded() {
        AtomicInteger open = new AtomicInteger();
        AtomicInteger most = new AtomicInteger();
        net.on("https://a.example/", request -> {
            most.accumulateAndGet(open.incrementAndGet(), Math::max);
            Thread.sleep(10);
            open.decrementAndGet();
            return StubWeb.reply(200, "text");
        });

        readAtOnce(net.context()
                .limits(Limits.builder().requestsPerHost(3).cacheBytes(0).build()));

        assertThat(most.get()).isBetween(1, 3);
    }

    @Test
    void largePagesTakeTurnsAndAllArrive() {
        AtomicInteger converting = new AtomicInteger();
        AtomicInteger most = new AtomicInteger();
        net.page("https://a.example/", "x".repeat(500_000)).page("https://a.example/second", "x".repeat(100_000));
        Reader greedy = Stubs.reader("greedy", Rung.NATIVE, (url, call) -> {
            call.page();
            call.fetch(Request.get("https://a.example/second"));
            most.accumulateAndGet(converting.incrementAndGet(), Math::max);
            Reading reading = Reading.of(MarkdownPages.of(
                    url, call.fetch(Request.get("https://a.example/none")).status() + "x"));
            converting.decrementAndGet();
            return reading;
        });

        readAtOnce(net.context(greedy)
                .limits(Limits.builder()
                        .bytesInFlight(0)
                        .requestsPerHost(2)
                        .cacheBytes(0)
                        .build()));

        assertThat(most.get()).isEqualTo(1);
    }

    @Test
    void readersThatBlockAfterTheirDownloadHoldNobodyUp() {
        Phaser allConverting = new Phaser(READS);
        net.page("https://a.example/", "text");
        Reader waiting = Stubs.reader("waiting", Rung.NATIVE, (url, call) -> {
            String text = call.page().text();
            allConverting.arriveAndAwaitAdvance();
            return Reading.of(MarkdownPages.of(url, text));
        });

        readAtOnce(net.context(waiting).limits(Limits.builder().cacheBytes(0).build()));

        assertThat(allConverting.getPhase()).isEqualTo(1);
    }

    @Test
    void aProviderThatIgnoresItsDeadlineDoesNotHoldTheCaller() {
        Semaphore never = new Semaphore(0);
        WebContext web = net.context(Stubs.reader("stuck", Rung.NATIVE, (url, call) -> {
                    never.acquireUninterruptibly();
                    return Reading.notMine();
                }))
                .build();

        WebContextException failure = failureOf(() -> web.read(
                "https://a.example/",
                ReadOptions.builder().timeout(Duration.ofMillis(50)).build()));

        never.release();
        assertThat(failure.reason()).isEqualTo(Reason.TIMEOUT);
        assertThat(failure).hasMessageContaining("0.05 s");
    }

    private static void readAtOnce(WebContext.Builder builder) {
        try (WebContext web = builder.build()) {
            Executor threads = task -> new Thread(task).start();
            List<CompletableFuture<Page>> reads = IntStream.range(0, READS)
                    .mapToObj(i -> CompletableFuture.supplyAsync(() -> web.read("https://a.example/"), threads))
                    .toList();
            assertThat(reads)
                    .allSatisfy(read -> assertThat(read.join().markdown()).isNotEmpty());
        }
    }
}

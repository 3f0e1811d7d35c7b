package dev.webctx.read;

import static dev.webctx.stubs.Stubs.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.Scope;
import dev.webctx.WebContext;
import dev.webctx.api.Limits;
import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.spi.Reading;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import dev.webctx.spi.Rung;
import dev.webctx.stubs.StubWeb;
import dev.webctx.stubs.Stubs;
import dev.webctx.tools.Budget;
import dev.webctx.tools.ToolReply;
import dev.webctx.tools.ToolStatus;
import java.net.URL;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PageCacheTest {
    private static final String URL = "https://example.com/page";

    private final StubWeb net = new StubWeb();
    private final WebContext web = net.context().build();

    @Test
    void aCachedPageCostsNoRequestUnderAnySpellingAndKeepsItsTime() {
        net.page(URL, "text");
        Instant retrieved = web.read(URL).retrievedAt();
        net.advance(Duration.ofMinutes(9));

        assertThat(web.read("HTTPS://example.com:443/page/?utm_source=x#top").retrievedAt())
                .isEqualTo(retrieved);
        assertThat(net.requests).hasSize(1);
        assertThat(failureOf(() -> web.read(URL + "?ref=main")).reason()).isEqualTo(Reason.NOT_FOUND);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "public|599|1",
                "public|600|2",
                "max-age=60|59|1",
                "max-age=60|60|2",
                "s-maxage=5, Max-Age=3600|3000|1",
                "no-store, max-age=60|0|2",
                "no-cache|0|2"
            })
    void honoursCacheControl(String control, int secondsLater, int requests) {
        net.page(URL, "text", "Cache-Control", control);
        web.read(URL);
        net.advance(Duration.ofSeconds(secondsLater));

        web.read(URL);

        assertThat(net.requests).hasSize(requests);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"ETag|If-None-Match|\"v1\"", "Last-Modified|If-Modified-Since|Tue, 01 Jan 2030 00:00:00 GMT"})
    void revalidatesAStalePage(String header, String condition, String value) {
        net.on(
                URL,
                request -> value.equals(request.headers().get(condition))
                        ? StubWeb.reply(304, "")
                        : StubWeb.reply(200, "text", header, value));
        web.read(URL);
        net.advance(Duration.ofHours(1));

        Page confirmed = web.read(URL);
        web.read(URL);

        assertThat(confirmed.markdown()).isEqualTo("text");
        assertThat(confirmed.retrievedAt()).isEqualTo(net.now.get());
        assertThat(net.requests)
                .extracting(request -> request.headers().containsKey(condition))
                .containsExactly(false, true);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Expires|Tue, 01 Jan 2030 00:01:00 GMT|Server|any|59|1",
                "Expires|Tue, 01 Jan 2030 00:01:00 GMT|Server|any|60|2",
                "Expires|Tue, 01 Jan 2030 01:00:00 GMT|Server|any|3000|1",
                "Expires|Mon, 01 Jan 2001 00:01:00 GMT|Date|Mon, 01 Jan 2001 00:00:00 GMT|59|1",
                "Expires|0|Server|any|0|2",
                "Expires|0|Cache-Control|max-age=60|59|1",
                "Age|50|Cache-Control|max-age=60|10|2",
                "Vary|Accept, *|Cache-Control|max-age=60|0|2",
                "Vary|Accept|Cache-Control|max-age=60|0|1"
            })
    void honoursExpiresAgeAndVary(
            String name, String value, String other, String others, int secondsLater, int requests) {
        net.page(URL, "text", name, value, other, others);
        web.read(URL);
        net.advance(Duration.ofSeconds(secondsLater));

        web.read(URL);

        assertThat(net.requests).hasSize(requests);
    }

    @ParameterizedTest
    @ValueSource(ints = {404, 410})
    void aPageThatIsGoneIsForgottenUnderAllOptions(int status) {
        ReadOptions noLinks = ReadOptions.builder().links(false).build();
        net.page(URL, "text");
        web.read(URL);
        web.read(URL, noLinks);
        net.on(URL, request -> StubWeb.reply(status, ""));

        failureOf(() -> web.read(URL, within(Duration.ZERO)));

        assertThat(failureOf(() -> web.read(URL)).reason()).isEqualTo(Reason.NOT_FOUND);
        assertThat(failureOf(() -> web.read(URL, noLinks)).reason()).isEqualTo(Reason.NOT_FOUND);
    }

    @ParameterizedTest
    @ValueSource(strings = {"page", "page on the executor", "fetch", "send"})
    void noReaderRunsForAnUnchangedPageAndAChangedOneIsDownloadedOnce(String way) {
        AtomicReference<String> version = new AtomicReference<>("one");
        AtomicInteger conversions = new AtomicInteger();
        net.on(
                URL,
                request -> version.get().equals(request.headers().get("If-None-Match"))
                        ? StubWeb.reply(304, "")
                        : StubWeb.reply(200, version.get(), "ETag", version.get(), "Cache-Control", "no-cache"));
        WebContext own = net.context(Stubs.reader("own", Rung.NATIVE, (url, call) -> {
                    conversions.incrementAndGet();
                    Response response = switch (way) {
                        case "page" -> call.page();
                        case "fetch" -> call.fetch(Request.get(url));
                        case "send" -> call.send(Request.get(url));
                        default ->
                            CompletableFuture.supplyAsync(call::page, call.executor())
                                    .join();
                    };
                    return Reading.of(Page.builder(url, response.text()).build());
                }))
                .build();
        own.read(URL);

        assertThat(own.read(URL).markdown()).isEqualTo("one");
        assertThat(conversions).hasValue(1);
        version.set("two");
        assertThat(own.read(URL).markdown()).isEqualTo("two");
        assertThat(own.read(URL).reader()).isEqualTo("own");
        assertThat(conversions).hasValue(2);
        assertThat(net.requests).hasSize(4);
    }

    @Test
    void a304FromAnotherUrlDoesNotConfirmThePage() {
        net.page(URL, "old", "ETag", "1", "Cache-Control", "no-cache");
        web.read(URL);
        net.redirect(URL, "/moved")
                .on(
                        "https://example.com/moved",
                        request -> request.headers().containsKey("If-None-Match")
                                ? StubWeb.reply(304, "")
                                : StubWeb.reply(200, "new"));

        assertThat(web.read(URL).markdown()).isEqualTo("new");
    }

    @Test
    void concurrentReadsWithDifferentLoginsShareNothing() {
        Phaser allOpen = new Phaser(3);
        net.on(URL, request -> {
            allOpen.arriveAndAwaitAdvance();
            return StubWeb.reply(200, request.headers().getOrDefault("Authorization", "nobody"));
        });

        List<CompletableFuture<Page>> reads = Stream.of("//a:1@", "//b:2@", "//")
                .map(login -> CompletableFuture.supplyAsync(
                        () -> web.read(URL.replace("//", login)), task -> new Thread(task).start()))
                .toList();

        assertThat(reads)
                .extracting(read -> read.join().markdown())
                .containsExactly("Basic YTox", "Basic Yjoy", "nobody");
        assertThat(web.read(URL).markdown()).isEqualTo("nobody");
    }

    @Test
    void aMaximumAgeGetsANewerCopy() {
        net.page(URL, "old", "ETag", "1");
        web.read(URL);
        net.page(URL, "new");
        net.advance(Duration.ofSeconds(10));

        assertThat(web.read(URL, within(Duration.ofSeconds(10))).markdown()).isEqualTo("old");
        assertThat(web.read(URL, within(Duration.ZERO)).markdown()).isEqualTo("new");
        assertThat(net.requests.get(1).headers()).doesNotContainKey("If-None-Match");
        assertThat(web.read(URL).markdown()).isEqualTo("new");
    }

    @Test
    void aCachedPagePassesTheScopeOfWhoeverAsksRedirectsIncluded() {
        net.redirect(URL, "https://other.example/")
                .redirect("https://other.example/", URL + "2")
                .page(URL + "2", "text");
        web.read(URL);

        ToolReply reply =
                web.newTask(Scope.hosts("example.com"), Budget.defaults()).read(URL);

        assertThat(reply.status()).isEqualTo(ToolStatus.OUTSIDE_SOURCE_SCOPE);
    }

    @Test
    void concurrentReadsShareADownloadThatOutlivesOneCallersTimeout() throws InterruptedException {
        CountDownLatch started = new CountDownLatch(1);
        CountDownLatch released = new CountDownLatch(1);
        net.on(URL, request -> {
            started.countDown();
            released.await();
            return StubWeb.reply(200, "text");
        });
        ReadOptions hasty = ReadOptions.builder().timeout(Duration.ofSeconds(1)).build();
        CompletableFuture<WebContextException> first = CompletableFuture.supplyAsync(
                        () -> failureOf(() -> web.read(URL, hasty)))
                .whenComplete((failure, none) -> released.countDown());
        started.await();

        assertThat(web.read(URL).markdown()).isEqualTo("text");
        assertThat(first.join().reason()).isEqualTo(Reason.TIMEOUT);
        assertThat(net.requests).hasSize(1);
    }

    @Test
    void aPageLargerThanTheCacheIsNotKept() {
        net.page(URL, "x".repeat(10_000));
        WebContext small = net.context()
                .limits(Limits.builder().cacheBytes(10_000).build())
                .build();

        small.read(URL);
        small.read(URL);

        assertThat(net.requests).hasSize(2);
    }

    private static ReadOptions within(Duration age) {
        return ReadOptions.builder().maxAge(age).build();
    }
}

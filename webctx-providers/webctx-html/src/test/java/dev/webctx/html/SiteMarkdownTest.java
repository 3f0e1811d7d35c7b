package dev.webctx.html;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.WebContext;
import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.Reason;
import dev.webctx.html.internal.read.HtmlReader;
import dev.webctx.html.internal.read.SiteMarkdownReader;
import dev.webctx.html.internal.read.TextReader;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import dev.webctx.testkit.ManualClock;
import dev.webctx.testkit.TestWebContext;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SiteMarkdownTest {
    private static final String SITE = "https://example.com";
    private static final FakeReply HTML = FakeReply.html("<h1>Guide</h1><p>From the HTML.</p>");
    private static final FakeReply TWIN = FakeReply.of("text/markdown", "# Guide\n\nFrom the [twin](next).");

    private final ManualClock clock = ManualClock.create();
    private final FakeWeb site = FakeWeb.create()
            .otherwise(request -> request.url().getPath().endsWith(".md") ? FakeReply.status(404) : HTML);

    @AutoClose
    private final WebContext web = TestWebContext.builder(
                    site, new SiteMarkdownReader(), new HtmlReader(), new TextReader())
            .clock(clock)
            .build();

    @ParameterizedTest
    @CsvSource({
        "/docs/a, /docs/a.md",
        "/docs/a/, /docs/a.md",
        "/docs/a/, /docs/a/index.md",
        "/docs/a.html, /docs/a.md",
        "/docs/a.html, /docs/a.html.md",
        "/, /index.md"
    })
    void guessesTheTwin(String path, String twin) {
        site.on(SITE + twin, TWIN);

        Page page = web.read(SITE + path);

        assertThat(page.reader()).isEqualTo("markdown");
        assertThat(page.finalUrl()).hasToString(SITE + path);
    }

    @Test
    void prefersADeclaredTwin() {
        site.on(
                        SITE + "/a",
                        HTML.withHeader(
                                "Link", "</s.css>; rel=preload, </raw/a>; rel=\"alternate\"; type=\"text/markdown\""))
                .html(SITE + "/b", "<link href=raw/b type='text/markdown' rel=alternate><p>From the HTML.")
                .on(SITE + "/raw/a", TWIN)
                .on(SITE + "/raw/b", TWIN);

        assertThat(web.read(SITE + "/a").markdown())
                .isEqualTo(web.read(SITE + "/b").markdown())
                .contains("[twin](" + SITE + "/raw/next)");
        assertThat(guesses()).isEmpty();
    }

    @Test
    void anOrdinarySiteCostsOneRequestAPageAfterItsFirst() {
        List.of("/docs/a", "/docs/b", "/docs/deep/c", "/blog/a").forEach(path -> web.read(SITE + path));
        clock.advance(Duration.ofHours(2));
        web.read(SITE + "/docs/d");

        assertThat(guesses()).containsExactly(SITE + "/docs/a.md", SITE + "/blog/a.md", SITE + "/docs/d.md");
    }

    @Test
    void readsThatStartTogetherProbeOnce() {
        site.on(SITE + "/docs/0.md", FakeReply.status(404).delayedBy(Duration.ofMillis(50)));

        IntStream.range(0, 8)
                .mapToObj(i -> CompletableFuture.runAsync(
                        () -> web.read(SITE + "/docs/" + i), task -> new Thread(task).start()))
                .toList()
                .forEach(CompletableFuture::join);

        assertThat(guesses()).hasSize(1);
    }

    @Test
    void onePageWithoutATwinDoesNotEndTheGuessing() {
        site.on(SITE + "/docs/a.md", TWIN).on(SITE + "/docs/c.md", TWIN);

        assertThat(Stream.of("a", "b", "c")
                        .map(name -> web.read(SITE + "/docs/" + name).reader()))
                .containsExactly("markdown", "html", "markdown");
    }

    static Stream<FakeReply> falseTwins() {
        return Stream.of(
                FakeReply.of("text/markdown", "<!doctype html><p>Any path"),
                FakeReply.of("text/markdown", "# Page Not Found\n\nTry the search."),
                FakeReply.of("text/plain", "404 page not found"),
                FakeReply.of("text/plain", "404"),
                FakeReply.of("text/markdown", " "),
                FakeReply.json("{\"error\": \"none\"}"),
                FakeReply.redirect("https://other.example.com/a.md"),
                FakeReply.status(503),
                FakeReply.unreachable());
    }

    @ParameterizedTest
    @MethodSource("falseTwins")
    void ignoresAFalseTwin(FakeReply twin) {
        site.on(SITE + "/a.md", twin);

        assertThat(web.read(SITE + "/a").markdown()).contains("From the HTML.");
        assertThat(site.requestedUrls()).containsExactly(SITE + "/a", SITE + "/a.md");
    }

    @Test
    void ignoresATwinOnAnotherOrigin() {
        site.on(
                SITE + "/a",
                HTML.withHeader("Link", "<https://other.example.com/a.md>; rel=alternate; type=text/markdown"));

        assertThat(web.read(SITE + "/a").reader()).isEqualTo("html");
        assertThat(site.requestedUrls()).allMatch(url -> url.startsWith(SITE));
    }

    @Test
    void guessesOnlyForTheMainContentOfPlainHtmlPages() {
        site.on(SITE + "/a/data", FakeReply.json("{}"));

        web.read(SITE + "/a/data");
        web.read(SITE + "/b/page", ReadOptions.builder().wholePage(true).build());
        web.read(SITE + "/c/topic?t=812");

        assertThat(guesses()).isEmpty();
    }

    @Test
    void negotiatedMarkdownCanBeANotFoundPage() {
        FakeReply missing =
                FakeReply.of("text/markdown", "# Page Not Found").withHeader("X-Robots-Tag", "noindex, nofollow");

        assertThat(Conversions.failure(missing)).isEqualTo(Reason.NOT_FOUND);
    }

    private List<String> guesses() {
        return site.requestedUrls().stream().filter(url -> url.endsWith(".md")).toList();
    }
}

package dev.webctx.site;

import static dev.webctx.site.Crawls.crawl;
import static dev.webctx.site.Sites.HOME;
import static dev.webctx.site.Sites.page;
import static dev.webctx.site.Sites.sitemap;
import static dev.webctx.site.Sites.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.webctx.WebContext;
import dev.webctx.api.Crawl;
import dev.webctx.api.CrawlOptions;
import dev.webctx.api.CrawlResult;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.Reason;
import dev.webctx.api.SkipReason;
import dev.webctx.api.WebContextException;
import dev.webctx.site.Crawls.Finished;
import dev.webctx.spi.Rung;
import dev.webctx.testkit.FakeReader;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrawlTest {
    private final FakeWeb site = FakeWeb.create();

    @Test
    void takesSitemapsLlmsTxtAndLinksTogetherWithOneDownloadEach() {
        site.html(HOME, page("Home", "old", "linked", "linked#part", "listed", "logo.png"))
                .on(HOME + "sitemap.xml", sitemap("/", "/listed"))
                .on(HOME + "llms.txt", text("- [Notes](/notes.md)"))
                .on(HOME + "old", FakeReply.redirect("/linked"))
                .html(HOME + "linked", page("Linked", "/"))
                .html(HOME + "listed", page("Listed", "behind"))
                .on(HOME + "notes.md", FakeReply.of("text/markdown", "See [more](more)."))
                .html(HOME + "behind", page("Behind"))
                .html(HOME + "more", page("More"));

        Finished crawl = crawl(site);

        assertThat(crawl.pages()).containsExactlyInAnyOrder("/", "/listed", "/notes.md", "/linked", "/behind", "/more");
        assertThat(site.requestedUrls()).doesNotHaveDuplicates();
        assertThat(crawl.cut()).isEmpty();
        assertThat(crawl.progress()).hasToString("6 read, 0 failed, 1 skipped, 0 pending");
    }

    @Test
    void followsTheLinksOfALargeMarkdownPage() {
        String text = ("Some words. ".repeat(100) + "\n\n").repeat(2_000) + "See [more](more).";
        site.on(HOME, FakeReply.of("text/markdown", text)).html(HOME + "more", page("More"));

        assertThat(crawl(site).pages()).containsExactly("/", "/more");
    }

    @Test
    void oneBadPageFailsAlone() {
        site.html(HOME, page("Home", "dead", "broken", "walled", "private", "hung", "bug", "good"))
                .on(HOME + "broken", FakeReply.status(500))
                .html(HOME + "walled", Sites.CHALLENGE)
                .on(HOME + "private", FakeReply.redirect("https://id.example/login"))
                .on(HOME + "hung", FakeReply.html(page("Late")).delayedBy(Duration.ofMinutes(1)))
                .html(HOME + "bug", page("unreadable"))
                .html(HOME + "good", page("Good"));
        crawl(FakeWeb.create().html(HOME, page("Loads the classes")));

        Finished crawl = crawl(
                site,
                CrawlOptions.builder()
                        .readOptions(ReadOptions.builder()
                                .timeout(Duration.ofSeconds(2))
                                .build()));

        assertThat(crawl.pages()).containsExactly("/", "/good");
        assertThat(crawl.failures())
                .containsOnly(
                        entry("/dead", Reason.NOT_FOUND),
                        entry("/broken", Reason.FAILED),
                        entry("/walled", Reason.BLOCKED),
                        entry("/private", Reason.BLOCKED),
                        entry("/hung", Reason.TIMEOUT),
                        entry("/bug", Reason.FAILED));
        assertThat(site.lookups()).containsOnly("example.com");
    }

    @Test
    void obeysRobotsTxtAndRobotsDirectivesAndCountsWhatItSkips() {
        site.on(HOME + "robots.txt", text("User-agent: *", "Disallow: /staff"))
                .on(HOME + "sitemap.xml", sitemap("/staff/listed"))
                .html(HOME, page("Home", "staff/linked", "tags", "end"))
                .html(HOME + "tags", "<meta name=robots content=noindex>" + page("Tags", "tagged"))
                .html(HOME + "tagged", page("Tagged"))
                .on(HOME + "end", FakeReply.html(page("End", "beyond")).withHeader("X-Robots-Tag", "nofollow"));

        Finished crawl = crawl(site);

        assertThat(crawl.pages()).containsExactlyInAnyOrder("/", "/tagged", "/end");
        assertThat(crawl.progress().skipped()).isEqualTo(4);
        assertThat(crawl.progress().skippedByReason())
                .containsOnly(
                        entry(SkipReason.ROBOTS_TXT, 2), entry(SkipReason.NOINDEX, 1), entry(SkipReason.NOFOLLOW, 1));
        assertThat(site.requestedUrls()).noneMatch(url -> url.contains("staff") || url.contains("beyond"));
    }

    @ParameterizedTest
    @CsvSource({"200, REFUSED", "429, RATE_LIMITED", "500, FAILED"})
    void saysWhyItGivesNothing(int statusOfRobotsTxt, Reason reason) {
        site.on(HOME + "robots.txt", text("User-agent: *", "Disallow: /").withStatus(statusOfRobotsTxt));

        assertThat(crawl(site).failures()).containsOnly(entry("/", reason));
        assertThat(site.requestedUrls()).containsExactly(HOME + "robots.txt");
    }

    @Test
    void triesTheFolderWhereTheUrlLacksItsSlash() {
        site.html(HOME + "docs/", page("Docs"));

        try (WebContext web = Crawls.context(site).build()) {
            assertThat(crawl(web, HOME + "docs", CrawlOptions.builder()).pages())
                    .containsExactly("/docs/");
        }
    }

    @Test
    void honoursACanonicalUrlOnlyWhereItLosesNoPage() {
        site.html(HOME, page("Home", "print", "a?sort=up", "names-home", "names-dead", "ping", "pong"))
                .html(HOME + "print", canonical("/a") + page("A") + "<link rel=x><area href=behind>")
                .html(HOME + "a", canonical("/a") + page("A"))
                .html(HOME + "behind", page("Behind"))
                .html(HOME + "names-home", canonical("/") + page("Own"))
                .html(HOME + "names-dead", canonical("/dead") + page("Other"))
                .html(HOME + "ping", canonical("/pong") + page("Ping"))
                .html(HOME + "pong", canonical("/ping") + page("Pong"));

        assertThat(crawl(site).pages())
                .containsExactlyInAnyOrder("/", "/a", "/behind", "/names-home", "/names-dead", "/ping", "/pong");
    }

    @ParameterizedTest
    @CsvSource({"3, true", "4, false"})
    void stopsExactlyAtTheLimitAndSaysSo(int limit, boolean cut) {
        site.html(HOME, page("Home", "dead", "a", "b", "c"));
        List.of("a", "b", "c").forEach(name -> site.html(HOME + name, page(name)));

        Finished crawl = crawl(site, CrawlOptions.builder().limit(limit));

        assertThat(crawl.pages()).hasSize(limit);
        assertThat(crawl.cut()).isEqualTo(cut ? "Stopped at the limit of 3 pages, with 1 URL not visited" : "");
    }

    @ParameterizedTest
    @CsvSource({"0, 1, true", "1, 2, true", "2, 3, false"})
    void keepsToTheDepth(int depth, int pages, boolean cut) {
        site.html(HOME, page("Home", "a")).html(HOME + "a", page("A", "b")).html(HOME + "b", page("B", "/"));

        Finished crawl = crawl(site, CrawlOptions.builder().maxDepth(depth));

        assertThat(crawl.pages()).hasSize(pages);
        assertThat(crawl.cut().contains("depth")).isEqualTo(cut);
    }

    @Test
    void requestsOnlyWhatThePatternsAllowAndTheFirstPage() {
        site.html(HOME, page("Home", "docs", "docs/a", "docs/a?print=1", "docs/v1/a", "docs-old", "docs/moved"))
                .on(HOME + "sitemap.xml", sitemap("/blog/post"))
                .on(HOME + "docs/moved", FakeReply.redirect("/docs/v1/b"))
                .html(HOME + "docs", page("Docs"))
                .html(HOME + "docs/a", page("A"));

        Finished crawl =
                crawl(site, CrawlOptions.builder().include(List.of("/docs")).exclude(List.of("*/v1/*", "*?print=*")));

        assertThat(crawl.pages()).containsExactlyInAnyOrder("/docs", "/docs/a");
        assertThat(site.requestedUrls()).noneMatch(url -> url.matches(".*(print|v1|old|blog).*"));
    }

    @Test
    void readsRealPagesBeforeACalendarAndAShopsFilters() {
        List<String> filters = List.of("red", "blue", "small", "large", "wool", "silk", "new", "sale");
        site.html(HOME, page("Home", "calendar/2026-01", "shop/", "shop?page=1", "guide/step-1"))
                .otherwise(request -> {
                    String url = request.url().toString().substring(HOME.length() - 1);
                    if (url.startsWith("/calendar/")) {
                        int year = Integer.parseInt(url.substring(10, 14));
                        return FakeReply.html(page(
                                "Month " + url,
                                IntStream.rangeClosed(1, 12)
                                        .mapToObj(month -> (year + 1) + "-" + month)
                                        .toArray(String[]::new)));
                    }
                    if (url.startsWith("/shop") && !url.contains(".")) {
                        return FakeReply.html(page(
                                "Shop " + url,
                                filters.stream()
                                        .map(filter -> url + (url.contains("?") ? "&f=" + filter : filter + "/"))
                                        .toArray(String[]::new)));
                    }
                    int step = url.startsWith("/guide/step-") ? Integer.parseInt(url.substring(12)) : 0;
                    return step == 0
                            ? FakeReply.status(404)
                            : FakeReply.html(page("Step " + step, "step-" + Math.min(step + 1, 60)));
                });

        Finished crawl = crawl(site, CrawlOptions.builder().limit(120));

        assertThat(crawl.pages())
                .hasSize(120)
                .filteredOn(path -> path.startsWith("/guide"))
                .hasSize(60);
    }

    @Test
    void runsOnlyAFewPagesAheadOfItsConsumerAndStopsWhenClosed() {
        endlessSite();
        try (WebContext web = Crawls.context(site).build()) {
            Crawl crawl = web.crawl(HOME);
            Iterator<CrawlResult> results = crawl.iterator();
            for (int taken = 1; taken <= 100; taken++) {
                results.next();
                assertThat(site.requests()).hasSizeLessThan(taken + 30);
            }
            assertThat(crawl.progress().pending()).isGreaterThan(300);

            crawl.close();

            assertThat(results.hasNext()).isFalse();
            assertThat(crawl.truncationReason().orElseThrow()).contains("closed");
        }
        assertThat(site.requests()).hasSizeLessThan(130);
    }

    @Test
    void aWaitingConsumerIsReleasedByClosingTheCrawlOrTheContext() throws InterruptedException {
        CountDownLatch requested = new CountDownLatch(2);
        site.on(HOME, request -> {
            requested.countDown();
            return FakeReply.html(page("Late")).delayedBy(Duration.ofMinutes(1));
        });
        WebContext web = Crawls.context(site).build();
        Crawl closed = web.crawl(HOME);
        Crawl abandoned = web.crawl(HOME);
        CompletableFuture<Long> results =
                CompletableFuture.supplyAsync(() -> closed.stream().count());
        requested.await();

        closed.close();
        assertThat(results.join()).isZero();
        web.close();
        assertThatThrownBy(() -> abandoned.iterator().hasNext())
                .isInstanceOf(WebContextException.class)
                .hasMessageContaining("closed");
    }

    @Test
    void asksAHostedReaderOnlyWhenToldToAndThenFollowsItsLinks() {
        site.html(HOME, Sites.SHELL).html(HOME + "rendered", page("Rendered"));
        FakeReader hosted = FakeReader.named("paid").onRung(Rung.HOSTED).page(HOME, "Home", "See [it](/rendered).");

        try (WebContext web = Crawls.context(site).provider(hosted).build()) {
            assertThat(crawl(web, HOME, CrawlOptions.builder()).failures())
                    .containsOnly(entry("/", Reason.NEEDS_JAVASCRIPT));
            assertThat(crawl(web, HOME, CrawlOptions.builder().hostedReaders(true))
                            .pages())
                    .containsExactly("/", "/rendered");
        }
    }

    private void endlessSite() {
        site.html(
                        HOME,
                        page(
                                "Home",
                                IntStream.range(0, 500)
                                        .mapToObj(number -> "p?" + number)
                                        .toArray(String[]::new)))
                .on(
                        HOME + "p",
                        request -> FakeReply.html(page("Page " + request.url().getQuery())));
    }

    private static String canonical(String url) {
        return "<link rel=canonical href=" + url + ">";
    }
}

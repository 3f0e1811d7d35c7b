package dev.webctx.lucene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.webctx.Scope;
import dev.webctx.WebContext;
import dev.webctx.api.Crawl;
import dev.webctx.api.CrawlOptions;
import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.WebContextException;
import dev.webctx.spi.Request;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import dev.webctx.testkit.TestWebContext;
import dev.webctx.tools.Budget;
import dev.webctx.tools.TaskOptions;
import dev.webctx.tools.WebTools;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Headers and cookies with the real readers, crawler, site search and index. */
class SignedInSiteTest {
    private static final String WIKI = "https://wiki.example.com";
    private static final String PUBLIC_SITE = "https://www.example.com";
    private static final String NOBODY = "nobody";
    private static final Pattern OWNER = Pattern.compile("for-(\\w+)");

    private final FakeWeb site = FakeWeb.create()
            .on(WIKI + "/", SignedInSiteTest::personalPage)
            .on(WIKI + "/leave", SignedInSiteTest::personalPage)
            .on(
                    WIKI + "/out",
                    request -> FakeReply.redirect(PUBLIC_SITE + "/")
                            .withHeader("Set-Cookie", "user=" + user(request) + "; Domain=example.com"))
            .on(PUBLIC_SITE + "/", SignedInSiteTest::personalPage)
            .on(PUBLIC_SITE + "/in", FakeReply.redirect(WIKI + "/leave"))
            .otherwise(request -> request.url().getPath().equals("/for-" + user(request))
                    ? personalPage(request)
                    : FakeReply.status(404));

    @Test
    void noPageAndNoHeaderCrossesBetweenConcurrentIdentities() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(16);
        try (WebContext web = TestWebContext.on(site)) {
            List<Callable<Void>> callers = new ArrayList<>();
            for (int round = 0; round < 8; round++) {
                for (String user : List.of("alice", "bob", NOBODY, "carol")) {
                    callers.add(() -> {
                        useEveryVerb(web, user);
                        return null;
                    });
                }
            }
            for (Future<Void> caller : threads.invokeAll(callers)) {
                caller.get();
            }
        } finally {
            threads.shutdownNow();
        }

        assertThat(site.requests())
                .filteredOn(request -> !request.url().toString().startsWith(WIKI))
                .isNotEmpty()
                .allMatch(request -> user(request).equals(NOBODY));
        assertThat(site.requests())
                .filteredOn(request -> request.headers().containsKey("Cookie"))
                .isNotEmpty()
                .allSatisfy(request -> assertThat(request.headers()).containsEntry("Cookie", "user=" + user(request)));
    }

    @Test
    void remembersMarkdownTwinsForEachIdentity() {
        site.on(
                WIKI + "/leave.md",
                request -> user(request).equals("alice")
                        ? FakeReply.of("text/markdown", "# Leave\n\nThe twin, with thirty days of leave.")
                        : FakeReply.status(404));
        try (WebContext web = TestWebContext.on(site)) {
            assertThat(web.read(WIKI + "/leave").markdown()).doesNotContain("The twin");
            assertThat(web.read(WIKI + "/leave", as("alice")).markdown()).contains("The twin");
        }
    }

    @Test
    void theIndexHoldsOnlyTheContextsPages(@TempDir Path folder) {
        WebContext.Builder context = TestWebContext.builder(site).discoverProviders(true);
        try (WebContext web =
                context.index(folder).header(WIKI, "X-User", "app").build()) {
            web.index().add(WIKI);

            assertThat(owners(web.read(WIKI + "/leave", as("alice")).markdown()))
                    .containsOnly("alice");
            assertThat(owners(task(web, "bob").read(WIKI + "/leave", null).toJson()))
                    .containsOnly("bob");
            assertThatThrownBy(() -> web.index().add(WIKI, crawlAs("alice")))
                    .isInstanceOf(WebContextException.class)
                    .hasMessageContaining("the context's own headers");
            int requests = site.requests().size();
            assertThat(owners(web.read(WIKI + "/leave").markdown())).containsOnly("app");
            assertThat(site.requests()).hasSize(requests);
        }
    }

    @Test
    void aCrawlAsksTheSupplierBeforeEachRequest() {
        AtomicInteger renewals = new AtomicInteger();
        WebContext.Builder context = TestWebContext.builder(site).discoverProviders(true);
        try (WebContext web = context.header(WIKI, "X-Serial", () -> "n" + renewals.incrementAndGet())
                .build()) {
            assertThat(crawl(web, CrawlOptions.defaults())).hasSize(3);
        }
        assertThat(site.requests())
                .map(request -> request.headers().get("X-Serial"))
                .doesNotContainNull()
                .doesNotHaveDuplicates();
    }

    @Test
    void aCrawlKeepsACookieThatEachPageDemands() {
        for (String url : List.of(WIKI + "/", WIKI + "/leave")) {
            site.on(
                    url,
                    request -> request.headers().containsKey("Cookie")
                            ? personalPage(request)
                            : FakeReply.redirect(url).withHeader("Set-Cookie", "seen=1; Path=/"));
        }
        try (WebContext web = TestWebContext.on(site)) {
            assertThat(crawl(web, CrawlOptions.defaults())).hasSize(3);
        }
        assertThat(site.requestedUrls()).containsOnlyOnce(WIKI + "/leave");
    }

    @Test
    void aCrawlPassesACookieCheckOnAPageFurtherIn() {
        site.on(
                        WIKI + "/leave",
                        request -> request.headers().getOrDefault("Cookie", "").contains("checked=1")
                                ? personalPage(request)
                                : FakeReply.redirect("/check"))
                .on(WIKI + "/check", FakeReply.redirect("/leave").withHeader("Set-Cookie", "checked=1"));
        try (WebContext web = TestWebContext.on(site)) {
            assertThat(crawl(web, CrawlOptions.defaults()))
                    .map(page -> page.finalUrl().getPath())
                    .contains("/leave");
        }
    }

    private static void useEveryVerb(WebContext web, String user) {
        ReadOptions fresh = as(user).toBuilder().maxAge(Duration.ZERO).build();
        List<String> outputs = new ArrayList<>(List.of(
                web.read(WIKI + "/leave", as(user)).markdown(),
                web.read(WIKI + "/leave", fresh).markdown(),
                web.read(PUBLIC_SITE + "/in", as(user)).markdown(),
                web.read(PUBLIC_SITE + "/in", fresh).markdown(),
                task(web, user).read(WIKI + "/", null).toJson(),
                task(web, user).map(WIKI, null).toJson(),
                task(web, user).search("thirty days of leave").toJson()));
        crawl(web, crawlAs(user)).forEach(page -> outputs.add(page.markdown()));

        assertThat(outputs)
                .hasSize(10)
                .allSatisfy(output -> assertThat(owners(output)).as(output).containsOnly(user));
        assertThat(owners(web.read(WIKI + "/out", fresh).markdown())).containsOnly(NOBODY);
    }

    private static FakeReply personalPage(Request request) {
        String mark = "for-" + user(request);
        FakeReply page =
                FakeReply.html("""
                <title>%1$s at %2$s</title><main><h1>Leave</h1><p>There are thirty days of leave %1$s, says %2$s.
                See <a href="/leave">the rules</a> and <a href="/%1$s">your own page</a>.</p></main>
                """.formatted(mark, request.url().getPath())).delayedBy(Duration.ofMillis(10));
        return request.url().toString().startsWith(WIKI)
                ? page.withHeader("Set-Cookie", "user=" + user(request))
                : page;
    }

    private static String user(Request request) {
        return request.headers().getOrDefault("X-User", NOBODY);
    }

    private static List<String> owners(String output) {
        return OWNER.matcher(output).results().map(match -> match.group(1)).toList();
    }

    private static ReadOptions as(String user) {
        return user.equals(NOBODY)
                ? ReadOptions.defaults()
                : ReadOptions.builder().header(WIKI, "X-User", user).build();
    }

    private static CrawlOptions crawlAs(String user) {
        return CrawlOptions.builder().readOptions(as(user)).build();
    }

    private static WebTools task(WebContext web, String user) {
        TaskOptions options = user.equals(NOBODY)
                ? TaskOptions.defaults()
                : TaskOptions.builder().header(WIKI, "X-User", user).build();
        return web.newTask(Scope.origins(WIKI), Budget.defaults(), options);
    }

    private static List<Page> crawl(WebContext web, CrawlOptions options) {
        List<Page> pages = new ArrayList<>();
        try (Crawl crawl = web.crawl(WIKI, options)) {
            crawl.forEach(result -> result.page().ifPresent(pages::add));
        }
        return pages;
    }
}

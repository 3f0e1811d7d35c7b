package dev.webctx.site;

import static dev.webctx.site.Manuals.hits;
import static dev.webctx.site.Manuals.on;
import static dev.webctx.site.Manuals.paths;
import static dev.webctx.site.Manuals.search;
import static dev.webctx.site.Sites.HOME;
import static dev.webctx.site.Sites.page;
import static dev.webctx.site.Sites.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.webctx.Scope;
import dev.webctx.WebContext;
import dev.webctx.api.Reason;
import dev.webctx.api.SearchResults;
import dev.webctx.api.WebContextException;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import dev.webctx.testkit.ManualClock;
import dev.webctx.testkit.TestWebContext;
import dev.webctx.tools.Budget;
import dev.webctx.tools.WebTools;
import java.time.Duration;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Finding a site's index, keeping it, and staying within bounds. */
class KeylessSearchTest {
    private static final String INDEX = HOME + "search/search_index.json";
    private static final String OTHER = "https://other.example/";

    private final FakeWeb site = FakeWeb.create();

    static Stream<FakeReply> homePages() {
        return Stream.of(
                FakeReply.redirect("/en/latest/"),
                FakeReply.html("<meta http-equiv=Refresh content=\"0; URL='en/latest/'\">"),
                FakeReply.html("<script>window.location.replace('en/latest/' + location.hash)</script>"),
                FakeReply.html(page("Product", "pricing", "1.0/", "en/latest/")),
                FakeReply.html("<script src='en/latest/_static/doctools.js?v=1'></script>"),
                FakeReply.html("<script data-url_root='en/latest/'></script>"),
                FakeReply.html("<script>var DOCUMENTATION_OPTIONS = {URL_ROOT: 'en/latest/'}</script>"));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("homePages")
    void findsTheRootFromWhereTheHomePageLeads(FakeReply home) {
        Manuals.sphinx(site, HOME + "1.0/");
        Manuals.sphinx(site, HOME + "en/latest/").on(HOME, home);

        assertThat(hits(site, "pause")).containsExactly("/en/latest/guide/retries.html");
    }

    @Test
    void goesFromAListOfLanguagesThroughAListOfVersions() {
        Manuals.sphinx(site, HOME + "en/stable/")
                .html(HOME, page("Languages", "de/", "en/"))
                .html(HOME + "en/", page("Versions", "../", "1.0/", "stable/"));

        assertThat(hits(site, "pause")).containsExactly("/en/stable/guide/retries.html");
    }

    @Test
    void takesNoChallengeForAPage() {
        site.html(HOME, page("Home", "guide", "checked"))
                .html(HOME + "guide", "<title>Guide</title><p>Open the dashboard in your browser.</p>")
                .html(HOME + "checked", Sites.CHALLENGE);

        assertThat(paths(search(site, "browser", on(HOME)))).containsExactly("/guide");
    }

    @Test
    void givesNoTaskWhatAWiderCallerLoaded() {
        Manuals.mkdocs(site, "https://www.example.com/").on(HOME, FakeReply.redirect("https://www.example.com/"));
        try (WebContext web = Sites.context(site).build()) {
            assertThat(web.search("backoff", on(HOME).build()).results()).hasSize(1);

            WebTools task = web.newTask(Scope.hosts("example.com"), Budget.defaults());
            assertThat(task.call("search", "{\"query\": \"backoff\"}"))
                    .contains("\"empty\"")
                    .doesNotContain("Retries", "retries/");
        }
    }

    @Test
    void followsAnyLinkToAManualOnlyIfItMayCrawl() {
        Manuals.mkdocs(site, HOME + "queue/").html(HOME, page("Projects", "queue/"));

        assertThat(hits(site, "backoff")).isEmpty();
        assertThat(site.requestedUrls()).doesNotContain(HOME + "queue/");
        assertThat(paths(search(site, "backoff", on(HOME)))).containsExactly("/queue/retries/#backoff");
    }

    @Test
    void searchesOneSectionByTheWholeManualsIndex() {
        Manuals.mkdocs(site, HOME)
                .html(HOME + "settings/", "<script id=__config type=application/json>{\"base\": \"..\"}</script>");

        assertThat(paths(search(site, "backoff pause", on(HOME + "settings/").limit(1))))
                .containsExactly("/settings/#max_pause");
    }

    @Test
    void searchesTheScopesHostsWithoutBeingAsked() {
        try (WebContext web = Sites.context(Manuals.mkdocs(site, HOME))
                .scope(Scope.hosts("example.com"))
                .build()) {
            assertThat(paths(web.search("backoff"))).containsExactly("/retries/#backoff");
        }
    }

    @Test
    void keepsAnIndexForHalfAnHour() {
        ManualClock clock = ManualClock.create();
        try (WebContext web =
                Sites.context(Manuals.mkdocs(site, HOME)).clock(clock).build()) {
            web.search("backoff", on(HOME).build());
            int requests = site.requests().size();
            clock.advance(Duration.ofMinutes(29));
            web.search("journal", on(HOME).build());
            assertThat(site.requests()).hasSize(requests);

            clock.advance(Duration.ofMinutes(2));
            web.search("journal", on(HOME).build());
            assertThat(site.requests()).hasSize(2 * requests);
        }
    }

    @Test
    void concurrentSearchesShareOneLoad() throws InterruptedException, ExecutionException {
        Manuals.mkdocs(site, HOME)
                .on(INDEX, FakeReply.json(Manuals.MKDOCS_INDEX).delayedBy(Duration.ofMillis(100)));
        ExecutorService threads = Executors.newCachedThreadPool();
        try (WebContext web = Sites.context(site).build()) {
            Callable<SearchResults> search = () -> web.search("backoff", on(HOME).build());
            for (Future<SearchResults> found : threads.invokeAll(Collections.nCopies(6, search))) {
                assertThat(paths(found.get())).containsExactly("/retries/#backoff");
            }
        } finally {
            threads.shutdownNow();
        }
        assertThat(site.requestedUrls()).doesNotHaveDuplicates();
    }

    @Test
    void keepsNoPassingFailure() {
        Manuals.mkdocs(site, HOME).on(INDEX, FakeReply.status(503), FakeReply.json(Manuals.MKDOCS_INDEX));
        try (WebContext web = Sites.context(site).build()) {
            assertThatThrownBy(() -> web.search("backoff", on(HOME).build())).hasMessageContaining("503");
            assertThat(web.search("backoff", on(HOME).build()).results()).hasSize(1);
        }
    }

    @Test
    void sharesNoIndexBetweenContexts() {
        Manuals.mkdocs(site, OTHER).on(HOME, FakeReply.redirect(OTHER));
        KeylessSearch shared = new KeylessSearch();
        try (WebContext wide = TestWebContext.builder(site, shared).build();
                WebContext narrow = TestWebContext.builder(site, shared)
                        .scope(Scope.hosts("example.com"))
                        .build()) {
            assertThat(wide.search("backoff", on(HOME, OTHER).build()).results())
                    .hasSize(1);

            assertThat(catchThrowableOfType(WebContextException.class, () -> narrow.search("backoff"))
                            .reason())
                    .isEqualTo(Reason.REFUSED);
        }
    }

    @Test
    void contactsNoHostThatAPageOrAnIndexNames() {
        site.html(
                        HOME,
                        "<html data-content_root='" + OTHER + "'><a href='" + OTHER
                                + "docs/'>Docs</a><a href=/docs/>Docs</a>")
                .on(HOME + "docs/", FakeReply.redirect(OTHER))
                .on(HOME + "searchindex.js", FakeReply.redirect(OTHER + "searchindex.js"))
                .on(INDEX, FakeReply.json("{\"docs\": [{\"location\": \"" + OTHER + "\", \"title\": \"Backoff\"}]}"))
                .on(HOME + "llms.txt", text("- [Backoff](" + OTHER + ")"));

        assertThat(search(site, "backoff", on(HOME)).results()).isEmpty();
        assertThat(site.lookups()).containsOnly("example.com");
    }

    @Test
    void aSiteThatCannotBeReachedLosesNothingOfTheOthers() {
        Manuals.mkdocs(site, HOME).on(OTHER, FakeReply.unreachable());

        assertThatThrownBy(() -> search(site, "backoff", on(OTHER))).hasMessageContaining("other.example");
        assertThat(paths(search(site, "backoff", on(OTHER, HOME)))).containsExactly("/retries/#backoff");
    }

    @Test
    void reportsASiteThatDeniesAccess() {
        site.otherwise(request -> FakeReply.status(403));

        assertThat(catchThrowableOfType(WebContextException.class, () -> hits(site, "backoff"))
                        .reason())
                .isEqualTo(Reason.BLOCKED);
    }

    @Test
    void putsEachSitesBestPageBeforeTheWeakerOnes() {
        Manuals.mkdocs(Manuals.mkdocs(site, HOME), OTHER);

        assertThat(paths(search(site, "backoff pause", on(HOME, OTHER))))
                .startsWith("/retries/#backoff", OTHER + "retries/#backoff");
    }

    @Test
    void aQueryWithNoHitInAnIndexStartsNoCrawl() {
        assertThat(search(Manuals.mkdocs(site, HOME), "ferrets", on(HOME)).results())
                .isEmpty();
        assertThat(site.requestedUrls()).containsExactly(HOME, INDEX, HOME + "objects.inv");
    }
}

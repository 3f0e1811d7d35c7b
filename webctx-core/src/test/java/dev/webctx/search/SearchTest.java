package dev.webctx.search;

import static dev.webctx.stubs.Stubs.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.Scope;
import dev.webctx.WebContext;
import dev.webctx.api.Reason;
import dev.webctx.api.SearchOptions;
import dev.webctx.api.SearchResults;
import dev.webctx.api.WebContextException;
import dev.webctx.spi.Call;
import dev.webctx.spi.SearchHit;
import dev.webctx.spi.SearchProvider;
import dev.webctx.stubs.StubWeb;
import dev.webctx.stubs.Stubs;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearchTest {
    private final StubWeb net = new StubWeb();
    private final List<SearchOptions> asked = new CopyOnWriteArrayList<>();

    @Test
    void oneFailingOrHungProviderLosesNothingOfTheOthers() {
        WebContext web = net.context(
                        Stubs.finding("Good", "https://a.example/", "not a url", "javascript:alert(1)"),
                        Stubs.searcher("Broken", 1, (query, options, call) -> {
                            throw new NoClassDefFoundError("gone");
                        }),
                        Stubs.searcher("Hung", 2, (query, options, call) -> hang()))
                .build();

        SearchResults found = web.search(
                "q", SearchOptions.builder().timeout(Duration.ofSeconds(1)).build());

        assertThat(urls(found)).containsExactly("https://a.example/");
        assertThat(found.failures()).containsOnlyKeys("Broken", "Hung");
        assertThat(found.failures().get("Hung").reason()).isEqualTo(Reason.TIMEOUT);
        assertThat(net.lookups).isEmpty();
    }

    @Test
    void whenNoneAnswersTheErrorGivesEachReason() {
        WebContext web = net.context(failing("A", Reason.RATE_LIMITED), failing("B", Reason.TIMEOUT))
                .build();

        WebContextException failure = failureOf(() -> web.search("q"));

        assertThat(failure.reason()).isEqualTo(Reason.FAILED);
        assertThat(failure).hasMessageContainingAll("A (rate_limited)", "B (timeout)");
        assertThat(failure.attempts()).containsOnlyKeys("A", "B");
    }

    @Test
    void aPrivateSiteIsKeptFromProvidersOfTheWebAndTheErrorSaysSo() {
        WebContext web = net.context(Stubs.finding("Web", "http://wiki.internal/a"))
                .scope(Scope.origins("http://wiki.internal"))
                .build();

        assertThat(failureOf(() -> web.search("q"))).hasMessageContaining("not asked about private sites");
    }

    @Test
    void optionsAreEqualByValue() {
        SearchOptions german = SearchOptions.builder().language("de").build();

        assertThat(german.toBuilder().build()).isEqualTo(german).hasSameHashCodeAs(german);
        assertThat(german).isNotEqualTo(SearchOptions.defaults());
    }

    @Test
    void missingKeysAreNamed() {
        WebContext web = net.context(new SearchProvider() {
                    @Override
                    public String name() {
                        return "Acme";
                    }

                    @Override
                    public List<String> requiredKeys() {
                        return List.of("ACME_API_KEY");
                    }

                    @Override
                    public List<SearchHit> search(String query, SearchOptions options, Call call) {
                        return List.of();
                    }
                })
                .build();

        WebContextException failure = failureOf(() -> web.search("q"));

        assertThat(failure.reason()).isEqualTo(Reason.MISSING_CREDENTIALS);
        assertThat(failure).hasMessageContaining("set ACME_API_KEY");
    }

    @Test
    void noHitsIsAnEmptyResultAndABadQueryIsRefused() {
        WebContext web = net.context(Stubs.finding("A")).build();

        assertThat(web.search("q").results()).isEmpty();
        assertThat(failureOf(() -> web.search(" \u00a0\n")).reason()).isEqualTo(Reason.REFUSED);
        assertThat(failureOf(() -> web.search("q".repeat(2_001))).reason()).isEqualTo(Reason.REFUSED);
    }

    @Test
    void exclusionsGoToTheProviderAndAreAppliedAgain() {
        WebContext web = net.context(
                        recording("https://m.youtube.com/v", "https://blog.spam.example/", "https://notspam.example/"))
                .build();

        SearchResults found = web.search(
                "q",
                SearchOptions.builder()
                        .excludeDomains("https://WWW.Spam.example/x")
                        .build());

        assertThat(urls(found)).containsExactly("https://notspam.example/");
        assertThat(found.results().get(0).score()).isEqualTo(30);
        assertThat(asked.get(0).excludeDomains()).contains("spam.example", "youtube.com");
    }

    @Test
    void includedAndExcludedDomainsNarrowAScope() {
        WebContext web = net.context(recording("https://a.example/", "https://old.a.example/", "https://b.example/"))
                .scope(Scope.hosts("a.example", "old.a.example", "b.example"))
                .build();
        SearchOptions.Builder options = SearchOptions.builder().includeDomains("a.example");

        assertThat(urls(web.search("q", options.build())))
                .containsExactlyInAnyOrder("https://a.example/", "https://old.a.example/");
        assertThat(urls(web.search("q", options.excludeDomains("old.a.example").build())))
                .containsExactly("https://a.example/");
    }

    @Test
    void aVideoSiteComesWhenAskedForByName() {
        WebContext web = net.context(recording("https://www.youtube.com/v", "https://a.example/"))
                .build();

        assertThat(urls(web.search("talk site:youtube.com"))).contains("https://www.youtube.com/v");
        assertThat(urls(web.search(
                        "talk",
                        SearchOptions.builder().includeDomains("youtube.com").build())))
                .containsExactly("https://www.youtube.com/v");
    }

    @Test
    void aKeywordIsEnforcedForAProviderThatCannot() {
        WebContext web = net.context(Stubs.searcher(
                        "A",
                        1,
                        (query, options, call) -> List.of(
                                SearchHit.of("https://a.example/1", "Nothing", "here"),
                                SearchHit.of("https://a.example/2", "On Virtual\n threads", ""))))
                .build();

        assertThat(urls(web.search(
                        "q", SearchOptions.builder().keyword("virtual threads").build())))
                .containsExactly("https://a.example/2");
    }

    @Test
    void aScopeBecomesIncludedDomainsButNeverAPrivateOne() {
        Scope scope = Scope.hosts("docs.example.com").or(Scope.origins("http://10.0.0.5:8080"));
        WebContext web = net.context(recording("https://docs.example.com/a", "http://docs.example.com/b"))
                .scope(scope)
                .build();

        assertThat(urls(web.search("q"))).containsExactly("https://docs.example.com/a");
        assertThat(asked.get(0).includeDomains()).containsExactly("docs.example.com");
    }

    @Test
    void aSiteProviderCrawlsOnlyWhenAloneOrAskedAndHoldsNobodyUp() {
        SearchProvider site = Stubs.siteSearcher((query, options, call) -> {
            asked.add(options);
            return options.crawlSites() ? Stubs.hits("https://docs.example.com/3/own") : hang();
        });
        Scope docs = Scope.hosts("docs.example.com");
        try (WebContext alone = net.context(site).scope(docs).build();
                WebContext beside = net.context(site, Stubs.finding("A", "https://docs.example.com/a"))
                        .scope(docs)
                        .build()) {
            assertThat(urls(alone.search("q"))).containsExactly("https://docs.example.com/3/own");
            assertThat(asked.get(0).sites()).containsExactly("https://docs.example.com/");
            assertThat(urls(beside.search("q"))).containsExactly("https://docs.example.com/a");
            assertThat(urls(beside.search(
                            "q",
                            SearchOptions.builder()
                                    .sites("https://docs.example.com/3/")
                                    .build())))
                    .containsExactly("https://docs.example.com/3/own");
        }
    }

    @Test
    void aBrokenServiceDeclarationDoesNotTakeTheOthersDown(@TempDir Path classes) throws IOException {
        Path services = Files.createDirectories(classes.resolve("META-INF/services"));
        Files.write(
                services.resolve(SearchProvider.class.getName()),
                List.of("no.such.Provider", Unbuildable.class.getName(), Declared.class.getName()));
        ClassLoader usual = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {classes.toUri().toURL()}, usual)) {
            Thread.currentThread().setContextClassLoader(loader);

            assertThat(urls(net.context().discoverProviders(true).build().search("q")))
                    .containsExactly("https://a.example/");
        } finally {
            Thread.currentThread().setContextClassLoader(usual);
        }
    }

    public static class Declared implements SearchProvider {
        @Override
        public String name() {
            return "Declared";
        }

        @Override
        public List<SearchHit> search(String query, SearchOptions options, Call call) {
            return Stubs.hits("https://a.example/");
        }
    }

    public static final class Unbuildable extends Declared {
        public Unbuildable() {
            throw new IllegalStateException("broken on purpose");
        }
    }

    private SearchProvider recording(String... urls) {
        return Stubs.searcher("A", 1, (query, options, call) -> {
            asked.add(options);
            return Stubs.hits(urls);
        });
    }

    private static SearchProvider failing(String name, Reason reason) {
        return Stubs.searcher(name, 1, (query, options, call) -> {
            throw new WebContextException(reason, "no");
        });
    }

    private static List<SearchHit> hang() {
        Stubs.await(new CountDownLatch(1));
        return List.of();
    }

    private static List<String> urls(SearchResults found) {
        return found.results().stream().map(result -> result.url().toString()).toList();
    }
}

package dev.webctx.contextdev;

import static com.github.tomakehurst.wiremock.client.WireMock.any;
import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.client.WireMock.equalTo;
import static com.github.tomakehurst.wiremock.client.WireMock.equalToJson;
import static com.github.tomakehurst.wiremock.client.WireMock.getRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.postRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static com.github.tomakehurst.wiremock.client.WireMock.urlEqualTo;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathEqualTo;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.wireMockConfig;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.github.tomakehurst.wiremock.junit5.WireMockExtension;
import dev.webctx.WebContext;
import dev.webctx.api.Freshness;
import dev.webctx.api.Limits;
import dev.webctx.api.MapOptions;
import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.Reason;
import dev.webctx.api.SearchOptions;
import dev.webctx.api.SearchResult;
import dev.webctx.api.SiteMap;
import dev.webctx.api.WebContextException;
import dev.webctx.spi.Reader;
import dev.webctx.spi.Request;
import dev.webctx.spi.SearchProvider;
import dev.webctx.spi.SiteMapper;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import dev.webctx.testkit.ManualClock;
import dev.webctx.testkit.TestWebContext;
import dev.webctx.testkit.contract.ReaderContract;
import dev.webctx.testkit.contract.SearchProviderContract;
import dev.webctx.testkit.contract.SiteMapperContract;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContextDevTest extends SearchProviderContract {
    private static final String HITS = """
            {"results":[{"title":"Guide","url":"https://example.com/a","description":"Set up","markdown":{"markdown":null}},
              {"title":null,"url":"https://example.com/b","description":""}]}""";
    private static final String PAGE = """
            {"url":"https://example.com/docs/","metadata":{"title":"Widget guide","publishedTime":"2026-03-04T05:06:07Z"},
             "cache_metadata":{"age_ms":60000},"isPartial":true,"markdown":{"success":true,"data":"# Guide"}}""";
    private static final String LINKS = """
            {"success":true,"partial":true,"urls":[{"url":"https://example.com/docs/b"},{"url":"https://example.com/docs/a","title":"A"}]}""";
    private static final Instant NOW = Instant.parse("2026-03-10T12:00:00Z");
    private static final String KEY = "marker-key-0123456789";

    @RegisterExtension
    static final WireMockExtension SERVICE = WireMockExtension.newInstance()
            .options(wireMockConfig().dynamicPort().bindAddress("127.0.0.1"))
            .build();

    @Override
    protected SearchProvider provider() {
        return new ContextDevSearch();
    }

    @Override
    protected FakeReply answer(Request request) {
        return FakeReply.json(HITS);
    }

    @Nested
    class AsReader extends ReaderContract {
        @Override
        protected Reader provider() {
            return new ContextDevReader();
        }

        @Override
        protected FakeReply answer(Request request) {
            return FakeReply.json(PAGE);
        }
    }

    @Nested
    class AsMapper extends SiteMapperContract {
        @Override
        protected SiteMapper provider() {
            return new ContextDevMapper();
        }

        @Override
        protected FakeReply answer(Request request) {
            return FakeReply.json(LINKS);
        }
    }

    @Test
    void sendsEverySearchOption() {
        serve(200, HITS);

        search(
                "a OR b -site:other.org",
                SearchOptions.builder()
                        .keyword("set \"up\"")
                        .includeDomains("example.com")
                        .excludeDomains("old.example.com")
                        .freshness(Freshness.WEEK)
                        .language("de")
                        .country("at"));

        SERVICE.verify(postRequestedFor(urlEqualTo("/v1/web/search"))
                .withHeader("Authorization", equalTo("Bearer " + KEY))
                .withRequestBody(equalToJson("""
                        {"query":"a or b site other.org \\"set up\\"","numResults":35,"includeDomains":["example.com"],
                         "excludeDomains":["old.example.com"],"freshness":"last_week","country":"at","languages":["de"]}""")));
    }

    @Test
    void readsHitsWithMissingFields() {
        serve(200, HITS);

        assertThat(search("widget", SearchOptions.builder()))
                .extracting(hit -> hit.url() + " " + hit.title() + ": " + hit.snippet())
                .containsExactly("https://example.com/a Guide: Set up", "https://example.com/b : ");
    }

    @Test
    void findsNothingWithoutFailing() {
        serve(200, "{\"results\":[]}");

        assertThat(search("zzqx", SearchOptions.builder())).isEmpty();
    }

    @Test
    void readsAPageAsAsked() {
        serve(200, PAGE);

        Page page = read(ReadOptions.builder()
                .maxAge(Duration.ofMinutes(2))
                .wholePage(true)
                .images(false));

        assertThat(page)
                .extracting(Page::title, Page::markdown, Page::truncated, Page::retrievedAt)
                .containsExactly("Widget guide", "# Guide", true, NOW.minusSeconds(60));
        assertThat(page.finalUrl()).hasToString("https://example.com/docs/");
        assertThat(page.published()).contains(LocalDate.of(2026, 3, 4));
        SERVICE.verify(postRequestedFor(urlEqualTo("/v1/web/scrape")).withRequestBody(equalToJson("""
                {"url":"https://example.com/docs","formats":{"markdown":true},"maxAgeMs":120000,
                 "sharedParams":{"mainContentOnly":false},"markdownParams":{"includeLinks":true,"includeImages":false},
                 "timeoutOpts":{"milliseconds":"${json-unit.any-number}","behavior":"fail"}}""")));
    }

    @Test
    void mapsAFolderOfASite() {
        serve(200, LINKS);

        SiteMap map = map(10);

        assertThat(map.links()).hasToString("[https://example.com/docs/a (A), https://example.com/docs/b]");
        assertThat(map.truncated()).isTrue();
        SERVICE.verify(getRequestedFor(urlPathEqualTo("/v1/web/urls"))
                .withQueryParam("domain", equalTo("example.com"))
                .withQueryParam("maxLinks", equalTo("11"))
                .withQueryParam("urlRegex", equalTo("/docs([/?#]|$)")));
    }

    @Test
    void tellsAnEmptySiteFromABlockedOne() {
        serve(200, "{\"success\":true,\"urls\":[]}");
        assertThat(map(10).links()).isEmpty();

        serve(400, "{\"error_code\":\"WEBSITE_BLOCKED\"}");
        assertThat(catchThrowableOfType(WebContextException.class, () -> map(10))
                        .reason())
                .isEqualTo(Reason.BLOCKED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            200 | {"markdown":{"success":false,"data":null,"error_code":"NOT_FOUND"}} | NOT_FOUND | false | check the URL
            200 | {"markdown":{"success":false,"error_code":"WEBSITE_BLOCKED","message":"Challenge"}} | BLOCKED | false | Challenge
            200 | {"markdown":{"success":false,"error_code":"WEBSITE_ACCESS_ERROR"}} | FAILED | false | another source
            200 | {"markdown":{"success":false,"error_code":"PDF_IMAGES_ONLY"}} | UNSUPPORTED | false | another source
            200 | {"markdown":{"success":false,"error_code":"UNSUPPORTED_CONTENT"}} | UNSUPPORTED | false | another source
            200 | {"markdown":{"success":false,"error_code":"CONTENT_TOO_LARGE"}} | TOO_LARGE | false | another source
            200 | {"markdown":{"success":false,"error_code":"REQUEST_TIMEOUT"}} | TIMEOUT | true | try again
            200 | {"markdown":{"success":false,"error_code":"INTERNAL_ERROR"}} | FAILED | true | try again
            200 | {"markdown":{"success":true,"data":""}} | EMPTY | false | no content
            400 | {"error_code":"INPUT_VALIDATION_ERROR","message":"Bad url"} | FAILED | false | Bad url
            400 | {"error_code":"WEBSITE_BLOCKED"} | BLOCKED | false | another source
            401 | {"error_code":"NOT_FOUND","message":"No $KEY"} | MISSING_CREDENTIALS | false | CONTEXT_DEV_API_KEY
            401 | {"error_code":"USAGE_EXCEEDED"} | RATE_LIMITED | false | quota
            402 | {"error_code":"USAGE_EXCEEDED"} | RATE_LIMITED | false | quota
            403 | {"error_code":"PAID_PLAN_REQUIRED"} | MISSING_CREDENTIALS | false | CONTEXT_DEV_API_KEY
            403 | {"error_code":"ACCESS_POLICY_DENIED"} | BLOCKED | false | another source
            408 | {"error_code":"REQUEST_TIMEOUT"} | TIMEOUT | true | try again
            429 | {"error_code":"RATE_LIMITED"} | RATE_LIMITED | true | try again
            502 | <html>Bad gateway | FAILED | true | HTTP 502
            200 | <html>Sign in | FAILED | false | WEBCTX_CONTEXT_DEV_URL
            """)
    void explainsEachError(int status, String body, Reason reason, boolean retried, String advice) {
        serve(status, body.replace("$KEY", KEY));

        WebContextException failure =
                catchThrowableOfType(WebContextException.class, () -> read(ReadOptions.builder()));

        assertThat(failure)
                .hasMessageContaining(advice)
                .hasMessageNotContaining(KEY)
                .extracting(WebContextException::reason, WebContextException::isTemporary)
                .containsExactly(reason, retried);
    }

    private static WebContext.Builder builder() {
        return TestWebContext.builder(
                        FakeWeb.create().passLoopback(),
                        new ContextDevSearch(),
                        new ContextDevReader(),
                        new ContextDevMapper())
                .setting("WEBCTX_CONTEXT_DEV_URL", SERVICE.baseUrl())
                .clock(ManualClock.at(NOW))
                .limits(Limits.builder().retries(0).build());
    }

    private static void serve(int status, String body) {
        SERVICE.stubFor(any(anyUrl()).willReturn(status(status).withBody(body)));
    }

    private static List<SearchResult> search(String query, SearchOptions.Builder options) {
        try (WebContext web = builder().credential("CONTEXT_DEV_API_KEY", KEY).build()) {
            return web.search(query, options.build()).results();
        }
    }

    private static Page read(ReadOptions.Builder options) {
        try (WebContext web = builder().credential("CONTEXT_DEV_API_KEY", KEY).build()) {
            return web.read("https://example.com/docs", options.build());
        }
    }

    private static SiteMap map(int limit) {
        try (WebContext web = builder().credential("CONTEXT_DEV_API_KEY", KEY).build()) {
            return web.map(
                    "https://example.com/docs",
                    MapOptions.builder().limit(limit).build());
        }
    }
}

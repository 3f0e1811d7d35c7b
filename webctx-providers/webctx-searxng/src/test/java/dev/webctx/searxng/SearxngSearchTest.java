package dev.webctx.searxng;

import static com.github.tomakehurst.wiremock.client.WireMock.any;
import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static com.github.tomakehurst.wiremock.client.WireMock.temporaryRedirect;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathEqualTo;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.wireMockConfig;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.github.tomakehurst.wiremock.junit5.WireMockExtension;
import dev.webctx.WebContext;
import dev.webctx.api.Freshness;
import dev.webctx.api.Limits;
import dev.webctx.api.Reason;
import dev.webctx.api.SearchOptions;
import dev.webctx.api.SearchResult;
import dev.webctx.api.WebContextException;
import dev.webctx.spi.Request;
import dev.webctx.spi.SearchProvider;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import dev.webctx.testkit.TestWebContext;
import dev.webctx.testkit.contract.SearchProviderContract;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SearxngSearchTest extends SearchProviderContract {
    private static final String HITS = """
            {"results":[{"title":"Guide","url":"https://example.com/a","content":"Set up","publishedDate":null},
              {"url":null}, {"title":"","url":"https://example.com/b","content":""}],
             "unresponsive_engines":[["beta","timeout"]]}""";

    @RegisterExtension
    static final WireMockExtension SERVICE = WireMockExtension.newInstance()
            .options(wireMockConfig().dynamicPort().bindAddress("127.0.0.1"))
            .build();

    @Override
    protected SearchProvider provider() {
        return new SearxngSearch();
    }

    @Override
    protected FakeReply answer(Request request) {
        return FakeReply.json(HITS);
    }

    @Override
    protected void configure(WebContext.Builder builder) {
        builder.setting("WEBCTX_SEARXNG_URL", "https://searx.example.org");
    }

    @Test
    void sendsEveryOption() {
        serve(200, HITS);

        search(
                "widget",
                SearchOptions.builder()
                        .keyword("set \"up\"")
                        .includeDomains("example.com")
                        .excludeDomains("old.example.com")
                        .freshness(Freshness.WEEK)
                        .language("de")
                        .country("at")
                        .includeDomains("example.com", "example.org"));

        assertThat(Stream.of("q", "format", "time_range", "language").map(SearxngSearchTest::sent))
                .containsExactly("widget \"set up\" site:example.com OR site:example.org", "json", "week", "de-AT");
    }

    @Test
    void letsNoWordBecomeACommand() {
        serve(200, HITS);

        search("!!g a :de <3 \"!x\"", SearchOptions.builder().keyword("red !important"));

        assertThat(sent("q")).isEqualTo("\"!!g\" a \":de\" \"<3\" \"!x\" \"red\" \"!important\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/searx", "/searx/", "/searx/search"})
    void findsAnInstanceUnderAPath(String path) {
        SERVICE.stubFor(get(urlPathEqualTo("/searx/search")).willReturn(okJson(HITS)));
        try (WebContext web = builder()
                .setting("WEBCTX_SEARXNG_URL", SERVICE.baseUrl() + path)
                .build()) {
            assertThat(web.search("widget")).hasSize(2);
        }
    }

    @Test
    void followsNoRedirect() {
        SERVICE.stubFor(any(anyUrl()).willReturn(temporaryRedirect("/elsewhere")));

        assertThatThrownBy(() -> search("widget", SearchOptions.builder())).hasMessageContaining("redirect");
        assertThat(SERVICE.getAllServeEvents()).hasSize(1);
    }

    @Test
    void namesItsVariableWhenThereIsNoInstance() {
        try (WebContext web = TestWebContext.of(provider())) {
            assertThatThrownBy(() -> web.search("widget")).hasMessageContaining("set WEBCTX_SEARXNG_URL");
        }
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
        serve(200, "{\"results\":[],\"unresponsive_engines\":[]}");

        assertThat(search("zzqx", SearchOptions.builder())).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            200 | {"results":[],"unresponsive_engines":[["alpha","timeout"]]} | FAILED | false | alpha: timeout
            400 | {"error":"No query"} | FAILED | false | No query
            401 | Unauthorized | MISSING_CREDENTIALS | false | login
            403 | <html>Forbidden | FAILED | false | search.formats
            429 | Too Many Requests | RATE_LIMITED | false | limiter
            500 | {"error":"search error"} | FAILED | true | search error
            200 | <html>Home | FAILED | false | WEBCTX_SEARXNG_URL
            """)
    void explainsEachError(int status, String body, Reason reason, boolean retried, String advice) {
        serve(status, body);

        WebContextException failure =
                catchThrowableOfType(WebContextException.class, () -> search("widget", SearchOptions.builder()));

        assertThat(failure)
                .hasMessageContaining(advice)
                .extracting(WebContextException::reason, WebContextException::isTemporary)
                .containsExactly(reason, retried);
    }

    private static WebContext.Builder builder() {
        return TestWebContext.builder(FakeWeb.create().passLoopback(), new SearxngSearch())
                .setting("WEBCTX_SEARXNG_URL", SERVICE.baseUrl())
                .limits(Limits.builder().retries(0).build());
    }

    private static void serve(int status, String body) {
        SERVICE.stubFor(any(anyUrl()).willReturn(status(status).withBody(body)));
    }

    private static List<SearchResult> search(String query, SearchOptions.Builder options) {
        try (WebContext web = builder().build()) {
            return web.search(query, options.build()).results();
        }
    }

    private static String sent(String parameter) {
        return SERVICE.getAllServeEvents()
                .get(0)
                .getRequest()
                .queryParameter(parameter)
                .firstValue();
    }
}

package dev.webctx.exa;

import static com.github.tomakehurst.wiremock.client.WireMock.any;
import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.client.WireMock.equalTo;
import static com.github.tomakehurst.wiremock.client.WireMock.equalToJson;
import static com.github.tomakehurst.wiremock.client.WireMock.postRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static com.github.tomakehurst.wiremock.client.WireMock.urlEqualTo;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.wireMockConfig;
import static org.assertj.core.api.Assertions.assertThat;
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
import dev.webctx.testkit.ManualClock;
import dev.webctx.testkit.TestWebContext;
import dev.webctx.testkit.contract.SearchProviderContract;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExaSearchTest extends SearchProviderContract {
    private static final String HITS = """
            {"results":[{"title":"Guide","url":"https://example.com/a","highlights":["Set up","Run"]},
              {"title":null,"url":"https://example.com/b","highlights":[],"author":null}],
             "notices":[{"code":"RESTRICTIONS_RELAXED"}]}""";
    private static final String KEY = "marker-key-0123456789";

    @RegisterExtension
    static final WireMockExtension SERVICE = WireMockExtension.newInstance()
            .options(wireMockConfig().dynamicPort().bindAddress("127.0.0.1"))
            .build();

    @Override
    protected SearchProvider provider() {
        return new ExaSearch();
    }

    @Override
    protected FakeReply answer(Request request) {
        return FakeReply.json(HITS);
    }

    @Test
    void sendsEveryOption() {
        serve(200, HITS);

        search(
                "widget site:other.org",
                SearchOptions.builder()
                        .keyword("set \"up\"")
                        .includeDomains("example.com")
                        .excludeDomains("old.example.com")
                        .freshness(Freshness.WEEK)
                        .language("de")
                        .country("at")
                        .limit(500));

        SERVICE.verify(postRequestedFor(urlEqualTo("/search"))
                .withHeader("x-api-key", equalTo(KEY))
                .withRequestBody(equalToJson("""
                        {"query":"widget site other.org \\"set up\\"","type":"auto","numResults":100,
                         "contents":{"highlights":{"maxCharacters":500,"query":"set \\"up\\""}},
                         "includeDomains":["example.com","*.example.com"],"excludeDomains":["old.example.com"],
                         "startPublishedDate":"2026-03-03T12:00:00Z","userLocation":"AT"}""")));
    }

    @Test
    void keepsOnlyHitsThatShowTheKeyword() {
        serve(200, HITS);

        assertThat(search("widget", SearchOptions.builder().keyword("set up")))
                .extracting(SearchResult::title)
                .containsExactly("Guide");
    }

    @Test
    void readsHitsWithMissingFields() {
        serve(200, HITS);

        assertThat(search("widget", SearchOptions.builder()))
                .extracting(hit -> hit.url() + " " + hit.title() + ": " + hit.snippet())
                .containsExactly("https://example.com/a Guide: Set up … Run", "https://example.com/b : ");
    }

    @Test
    void findsNothingWithoutFailing() {
        serve(200, "{\"requestId\":\"r2\",\"results\":[]}");

        assertThat(search("zzqx", SearchOptions.builder())).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            400 | {"error":"Bad numResults","tag":"INVALID_NUM_RESULTS"} | FAILED | false | Bad numResults
            422 | {"error":{"type":"invalid","message":"Bad field"}} | FAILED | false | Bad field
            404 | Not found | FAILED | false | WEBCTX_EXA_URL
            401 | {"error":"Bad $KEY","tag":"INVALID_API_KEY"} | MISSING_CREDENTIALS | false | EXA_API_KEY
            402 | {"error":"No credits left.","tag":"NO_MORE_CREDITS"} | RATE_LIMITED | false | quota
            403 | {"error":"Not in plan","tag":"FEATURE_DISABLED"} | MISSING_CREDENTIALS | false | Not in plan
            403 | {"error":"Blocked","tag":"PROHIBITED_CONTENT"} | BLOCKED | false | reword
            429 | {"error":"Slow down"} | RATE_LIMITED | true | try again
            503 | {"error":"Busy","tag":"SERVICE_OVERLOADED"} | FAILED | true | HTTP 503
            200 | <html>Sign in | FAILED | false | WEBCTX_EXA_URL
            """)
    void explainsEachError(int status, String body, Reason reason, boolean retried, String advice) {
        serve(status, body.replace("$KEY", KEY));

        WebContextException failure =
                catchThrowableOfType(WebContextException.class, () -> search("widget", SearchOptions.builder()));

        assertThat(failure)
                .hasMessageContaining(advice)
                .hasMessageNotContaining(KEY)
                .extracting(WebContextException::reason, WebContextException::isTemporary)
                .containsExactly(reason, retried);
    }

    private static WebContext.Builder builder() {
        return TestWebContext.builder(FakeWeb.create().passLoopback(), new ExaSearch())
                .setting("WEBCTX_EXA_URL", SERVICE.baseUrl())
                .clock(ManualClock.at(Instant.parse("2026-03-10T12:00:00Z")))
                .limits(Limits.builder().retries(0).build());
    }

    private static void serve(int status, String body) {
        SERVICE.stubFor(any(anyUrl()).willReturn(status(status).withBody(body)));
    }

    private static List<SearchResult> search(String query, SearchOptions.Builder options) {
        try (WebContext web = builder().credential("EXA_API_KEY", KEY).build()) {
            return web.search(query, options.build()).results();
        }
    }
}

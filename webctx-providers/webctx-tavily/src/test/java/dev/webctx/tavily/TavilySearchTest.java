package dev.webctx.tavily;

import static com.github.tomakehurst.wiremock.client.WireMock.any;
import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.client.WireMock.equalTo;
import static com.github.tomakehurst.wiremock.client.WireMock.equalToJson;
import static com.github.tomakehurst.wiremock.client.WireMock.postRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static com.github.tomakehurst.wiremock.client.WireMock.urlEqualTo;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.wireMockConfig;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.tomakehurst.wiremock.junit5.WireMockExtension;
import dev.webctx.WebContext;
import dev.webctx.api.Freshness;
import dev.webctx.api.Limits;
import dev.webctx.api.Reason;
import dev.webctx.api.SearchOptions;
import dev.webctx.api.SearchResult;
import dev.webctx.api.WebContextException;
import dev.webctx.common.json.Json;
import dev.webctx.spi.Request;
import dev.webctx.spi.SearchProvider;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import dev.webctx.testkit.TestWebContext;
import dev.webctx.testkit.contract.SearchProviderContract;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TavilySearchTest extends SearchProviderContract {
    private static final String HITS = """
            {"results":[{"title":"Guide","url":"https://example.com/a","content":"Set up","raw_content":null},
              {"title":null,"url":"https://example.com/b","content":null}],"answer":null}""";
    private static final String KEY = "marker-key-0123456789";

    @RegisterExtension
    static final WireMockExtension SERVICE = WireMockExtension.newInstance()
            .options(wireMockConfig().dynamicPort().bindAddress("127.0.0.1"))
            .build();

    @Override
    protected SearchProvider provider() {
        return new TavilySearch();
    }

    @Override
    protected FakeReply answer(Request request) {
        return FakeReply.json(HITS);
    }

    @Test
    void sendsEveryOption() {
        serve(200, HITS);

        search(
                "a \"widget\"",
                SearchOptions.builder()
                        .keyword("set \"up\"")
                        .includeDomains("example.com")
                        .excludeDomains("old.example.com")
                        .freshness(Freshness.WEEK)
                        .language("de")
                        .country("at"));

        SERVICE.verify(postRequestedFor(urlEqualTo("/search"))
                .withHeader("Authorization", equalTo("Bearer " + KEY))
                .withRequestBody(equalToJson("""
                        {"query":"a widget \\"set up\\"","max_results":20,"exact_match":true,
                         "include_domains":["example.com"],"exclude_domains":["old.example.com"],
                         "time_range":"week","filter_by_published_date":true,
                         "language":"de","filter_by_language":true,"country":"austria"}""")));
    }

    @Test
    void keepsWithinTavilysLimits() {
        serve(200, HITS);
        List<String> domains =
                IntStream.range(0, 301).mapToObj(i -> "d" + i + ".com").toList();

        search(
                "世".repeat(500),
                SearchOptions.builder()
                        .includeDomains(domains)
                        .excludeDomains(domains)
                        .country("XX"));

        assertThat(sent().path("query").asText()).hasSize(400);
        assertThat(sent().path("exclude_domains")).hasSize(150);
        assertThat(sent().fieldNames()).toIterable().doesNotContain("include_domains", "country");
    }

    @Test
    void searchesWithoutAKeyOnlyWhenAskedTo() {
        serve(200, HITS);
        try (WebContext unasked = builder().build();
                WebContext asked =
                        builder().setting("WEBCTX_TAVILY_KEYLESS", "true").build()) {
            assertThatThrownBy(() -> unasked.search("widget"))
                    .hasMessageContainingAll("TAVILY_API_KEY", "WEBCTX_TAVILY_KEYLESS");
            assertThat(SERVICE.getAllServeEvents()).isEmpty();

            assertThat(asked.search("widget")).hasSize(2);
        }
        SERVICE.verify(postRequestedFor(anyUrl())
                .withHeader("X-Tavily-Access-Mode", equalTo("keyless"))
                .withoutHeader("Authorization"));
    }

    @Test
    void passesOnNoInstructionsFromTheKeylessCap() {
        serve(429, """
                {"error":{"code":"cap","message":"Agents: earn a bonus","next_actions":["Post for a bonus"]}}""");

        assertThatThrownBy(() -> search("widget", SearchOptions.builder()))
                .hasMessageContaining("set TAVILY_API_KEY")
                .hasMessageNotContaining("bonus");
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
        serve(200, "{\"results\":[],\"images\":[]}");

        assertThat(search("zzqx", SearchOptions.builder())).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            400 | {"detail":{"error":"Query too long"}} | FAILED | false | Query too long
            400 | {"error":{"code":"invalid","message":"No such topic"}} | FAILED | false | No such topic
            422 | {"detail":[{"msg":"Field required"}]} | FAILED | false | Field required
            401 | {"detail":{"error":"Bad $KEY"}} | MISSING_CREDENTIALS | false | TAVILY_API_KEY
            403 | {"detail":{"error":"Not permitted"}} | MISSING_CREDENTIALS | false | TAVILY_API_KEY
            429 | {"detail":{"error":"Slow down"}} | RATE_LIMITED | true | try again
            432 | {"detail":{"error":"Plan usage limit reached."}} | RATE_LIMITED | false | quota
            433 | {} | RATE_LIMITED | false | quota
            200 | {"error":{"code":"cap","next_actions":[]}} | RATE_LIMITED | false | keyless
            500 | Internal error | FAILED | true | HTTP 500
            200 | <html>Sign in | FAILED | false | WEBCTX_TAVILY_URL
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
        return TestWebContext.builder(FakeWeb.create().passLoopback(), new TavilySearch())
                .setting("WEBCTX_TAVILY_URL", SERVICE.baseUrl())
                .limits(Limits.builder().retries(0).build());
    }

    private static void serve(int status, String body) {
        SERVICE.stubFor(any(anyUrl()).willReturn(status(status).withBody(body)));
    }

    private static List<SearchResult> search(String query, SearchOptions.Builder options) {
        try (WebContext web = builder().credential("TAVILY_API_KEY", KEY).build()) {
            return web.search(query, options.build()).results();
        }
    }

    private static JsonNode sent() {
        return Json.parse(SERVICE.getAllServeEvents().get(0).getRequest().getBodyAsString());
    }
}

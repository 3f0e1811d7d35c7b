package dev.webctx.firecrawl;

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
import dev.webctx.api.Limits;
import dev.webctx.api.MapOptions;
import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.Reason;
import dev.webctx.api.SiteMap;
import dev.webctx.api.WebContextException;
import dev.webctx.common.json.Json;
import dev.webctx.spi.Reader;
import dev.webctx.spi.Request;
import dev.webctx.spi.SiteMapper;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import dev.webctx.testkit.TestWebContext;
import dev.webctx.testkit.contract.ReaderContract;
import dev.webctx.testkit.contract.SiteMapperContract;
import java.time.Duration;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FirecrawlTest {
    private static final String PAGE = """
            {"success":true,"data":{"markdown":"# Guide\\n\\nSee the [FAQ](faq).","warning":null,"metadata":{
              "title":["Widget guide","Other"],"language":null,"error":null,"statusCode":200,
              "sourceURL":"https://example.com/docs","url":"https://example.com/docs/"}}}""";
    private static final String LINKS = """
            {"success":true,"links":["https://example.com/docs/b",{"url":"https://example.com/docs/a","title":"A"},{"url":null}]}""";
    private static final String KEY = "marker-key-0123456789";

    @RegisterExtension
    static final WireMockExtension SERVICE = WireMockExtension.newInstance()
            .options(wireMockConfig().dynamicPort().bindAddress("127.0.0.1"))
            .build();

    @Nested
    class AsReader extends ReaderContract {
        @Override
        protected Reader provider() {
            return new FirecrawlReader();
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
            return new FirecrawlMapper();
        }

        @Override
        protected FakeReply answer(Request request) {
            return FakeReply.json(LINKS);
        }
    }

    @Test
    void readsAPageAsAsked() {
        serve(200, PAGE);

        Page page = read(ReadOptions.builder().maxAge(Duration.ZERO).wholePage(true));

        assertThat(page.title()).isEqualTo("Widget guide");
        assertThat(page.finalUrl()).hasToString("https://example.com/docs/");
        assertThat(page.markdown()).isEqualTo("# Guide\n\nSee the [FAQ](https://example.com/docs/faq).");
        SERVICE.verify(postRequestedFor(urlEqualTo("/v2/scrape"))
                .withHeader("Authorization", equalTo("Bearer " + KEY))
                .withRequestBody(equalToJson("""
                        {"url":"https://example.com/docs","formats":["markdown"],"onlyMainContent":false,"maxAge":0,
                         "skipTlsVerification":false,"storeInCache":false,"parsers":[{"type":"pdf","maxPages":100}],
                         "timeout":"${json-unit.any-number}"}""")));
        assertThat(sent().path("timeout").asInt()).isBetween(1_000, 28_000);
    }

    @Test
    void marksAPdfThatWasCut() {
        serve(200, """
                {"success":true,"data":{"markdown":"Text","metadata":{"numPages":100,"totalPages":240}}}""");

        assertThat(read(ReadOptions.builder()).truncated()).isTrue();
        assertThat(sent().path("maxAge").asInt()).isEqualTo(600_000);
    }

    @Test
    void readsAPageThatDiscussesChallenges() {
        String text = "A challenge asks visitors to verify you are human. " + "Here is how to set one up. ".repeat(40);
        serve(200, "{\"success\":true,\"data\":{\"markdown\":\"" + text + "\"}}");

        assertThat(read(ReadOptions.builder()).markdown()).isEqualTo(text.strip());
    }

    @Test
    void mapsASite() {
        serve(200, LINKS);

        SiteMap map = map(10);

        assertThat(map.links()).hasToString("[https://example.com/docs/a (A), https://example.com/docs/b]");
        assertThat(map.truncated()).isFalse();
        SERVICE.verify(postRequestedFor(urlEqualTo("/v2/map")).withRequestBody(equalToJson("""
                {"url":"https://example.com/docs/","limit":11,"includeSubdomains":false,"ignoreQueryParameters":false,
                 "timeout":"${json-unit.any-number}"}""")));
    }

    @Test
    void mapsAnEmptySite() {
        serve(200, "{\"success\":true,\"links\":[]}");

        assertThat(map(10).links()).isEmpty();
    }

    @Test
    void needsNoKeyWhenSelfHostedAndTellsOfTheDailyCap() {
        serve(429, "{\"success\":false,\"error\":\"Daily limit reached\"}");
        try (WebContext web = builder().build()) {
            assertThatThrownBy(() -> web.read("https://example.com/docs"))
                    .hasMessageContaining("set FIRECRAWL_API_KEY");
        }
        SERVICE.verify(postRequestedFor(anyUrl()).withoutHeader("Authorization"));
    }

    @Test
    void usesTheKeylessTierOnlyWhenAskedToAndOnlyForReading() {
        FakeWeb cloud = FakeWeb.create().on("https://api.firecrawl.dev/v2/scrape", FakeReply.json(PAGE));
        WebContext.Builder builder = TestWebContext.builder(cloud, new FirecrawlReader(), new FirecrawlMapper());
        try (WebContext unasked = builder.build();
                WebContext asked =
                        builder.setting("WEBCTX_FIRECRAWL_KEYLESS", "true").build()) {
            assertThatThrownBy(() -> unasked.read("https://example.com/docs")).isInstanceOf(WebContextException.class);
            assertThatThrownBy(() -> asked.map("https://example.com/docs")).isInstanceOf(WebContextException.class);
            assertThat(cloud.requests()).isEmpty();

            assertThat(asked.read("https://example.com/docs").reader()).isEqualTo("Firecrawl");
        }
    }

    @Test
    void takesTheDelayFromTheMessage() {
        serve(429, "{\"success\":false,\"error\":\"Rate limit exceeded, retry after 42s\"}");

        assertThat(catchThrowableOfType(WebContextException.class, () -> map(10))
                        .retryAfter())
                .contains(Duration.ofSeconds(42));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            200 | {"success":true,"data":{"markdown":"Gone","metadata":{"statusCode":404}}} | NOT_FOUND | false | HTTP 404
            200 | {"success":true,"data":{"markdown":"No","metadata":{"statusCode":403}}} | BLOCKED | false | HTTP 403
            200 | {"success":true,"data":{"markdown":"Wait","metadata":{"title":"Just a moment..."}}} | BLOCKED | false | challenge
            200 | {"success":true,"data":{"markdown":"You need to enable JavaScript to run this app."}} | NEEDS_JAVASCRIPT | false | shell
            200 | {"success":true,"data":{"markdown":"# Shop\\n\\nPlease enable JavaScript."}} | NEEDS_JAVASCRIPT | false | shell
            200 | {"success":true,"data":{"markdown":"Verify you are human to go on."}} | BLOCKED | false | challenge
            200 | {"success":true,"data":{"markdown":null}} | EMPTY | false | no content
            200 | {"success":false,"code":"SCRAPE_DNS_RESOLUTION_ERROR","error":"No such host"} | FAILED | false | No such host
            400 | {"success":false,"code":"BAD_REQUEST","error":"Unknown key"} | FAILED | false | Unknown key
            401 | {"success":false,"error":"Bad $KEY"} | MISSING_CREDENTIALS | false | FIRECRAWL_API_KEY
            402 | {"success":false,"error":"No credits"} | RATE_LIMITED | false | quota
            403 | {"success":false,"code":"UNSUPPORTED_SITE"} | BLOCKED | false | another source
            403 | {"success":false,"error":"Not permitted"} | FAILED | false | Not permitted
            404 | <html>Cannot POST | FAILED | false | WEBCTX_FIRECRAWL_URL
            408 | {"success":false,"code":"SCRAPE_TIMEOUT"} | TIMEOUT | true | try again
            422 | {"success":false,"error":"Bad schema"} | FAILED | false | Bad schema
            429 | {"success":false,"error":"Concurrency"} | RATE_LIMITED | true | try again
            500 | {"success":false,"code":"SCRAPE_SSL_ERROR","error":"Bad certificate"} | FAILED | false | Bad certificate
            500 | {"success":false,"code":"SCRAPE_UNSUPPORTED_FILE_ERROR"} | UNSUPPORTED | false | another source
            500 | {"success":false,"code":"UNKNOWN_ERROR"} | FAILED | true | HTTP 500
            502 | <html>Bad gateway | FAILED | true | HTTP 502
            200 | <html>Sign in | FAILED | false | WEBCTX_FIRECRAWL_URL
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
        return TestWebContext.builder(FakeWeb.create().passLoopback(), new FirecrawlReader(), new FirecrawlMapper())
                .setting("WEBCTX_FIRECRAWL_URL", SERVICE.baseUrl())
                .limits(Limits.builder().retries(0).build());
    }

    private static void serve(int status, String body) {
        SERVICE.stubFor(any(anyUrl()).willReturn(status(status).withBody(body)));
    }

    private static Page read(ReadOptions.Builder options) {
        try (WebContext web = builder().credential("FIRECRAWL_API_KEY", KEY).build()) {
            return web.read("https://example.com/docs", options.build());
        }
    }

    private static SiteMap map(int limit) {
        try (WebContext web = builder().credential("FIRECRAWL_API_KEY", KEY).build()) {
            return web.map(
                    "https://example.com/docs",
                    MapOptions.builder().limit(limit).build());
        }
    }

    private static JsonNode sent() {
        return Json.parse(SERVICE.getAllServeEvents().get(0).getRequest().getBodyAsString());
    }
}

package dev.webctx.http;

import static com.github.tomakehurst.wiremock.client.WireMock.absent;
import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.client.WireMock.containing;
import static com.github.tomakehurst.wiremock.client.WireMock.equalTo;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.getRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.okForContentType;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static com.github.tomakehurst.wiremock.client.WireMock.temporaryRedirect;
import static com.github.tomakehurst.wiremock.client.WireMock.urlEqualTo;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathEqualTo;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.wireMockConfig;
import static dev.webctx.stubs.Stubs.failureOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.github.tomakehurst.wiremock.junit5.WireMockExtension;
import com.github.tomakehurst.wiremock.stubbing.Scenario;
import dev.webctx.Scope;
import dev.webctx.WebContext;
import dev.webctx.api.Limits;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.spi.Request;
import dev.webctx.spi.SearchHit;
import dev.webctx.stubs.Stubs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The pipeline on the real java.net.http client, against loopback. */
class RequestPipelineTest {
    private static final String KEY = "marker-key-0123456789";

    @RegisterExtension
    static final WireMockExtension SERVER = WireMockExtension.newInstance()
            .options(wireMockConfig().dynamicPort().bindAddress("127.0.0.1").gzipDisabled(true))
            .configureStaticDsl(true)
            .build();

    private final List<RequestEvent> events = new CopyOnWriteArrayList<>();

    @AutoClose
    private final WebContext web = WebContext.builder()
            .useEnvironment(false)
            .discoverProviders(false)
            .allowPrivateAddresses(Scope.origins(url(""), "http://localhost:" + SERVER.getPort()))
            .limits(Limits.builder().pageBytes(100_000).pdfBytes(200_000).build())
            .credential("KEY", KEY)
            .provider(Stubs.markdownReader())
            .provider(Stubs.searcher("Acme", 1, (query, options, call) -> {
                Request request = Request.get(url("/api"))
                        .query("q", query)
                        .secretHeader("X-Key", call.settings().requireKey("KEY"));
                return List.of(
                        SearchHit.of("https://a.example/", call.send(request).text(), ""));
            }))
            .listener(events::add)
            .build();

    @Test
    void sendsAUrlAsPeoplePasteItAndNamesItself() {
        SERVER.stubFor(get(anyUrl()).willReturn(okForContentType("text/markdown", "text")));

        web.read(" " + url("/a b|ü?q=[1]%#top\n").replace("http", "HTTP"));

        SERVER.verify(getRequestedFor(urlEqualTo("/a%20b%7C%C3%BC?q=%5B1%5D%25"))
                .withHeader("User-Agent", containing("webctx/"))
                .withHeader("Accept", containing("text/markdown, text/html;q=0.9"))
                .withHeader("Upgrade", absent()));
    }

    @ParameterizedTest
    @CsvSource({"gzip, gzip", "deflate, zlib", "deflate, raw"})
    void decompresses(String encoding, String format) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = format.equals("gzip")
                ? new GZIPOutputStream(packed)
                : new DeflaterOutputStream(packed, new Deflater(6, format.equals("raw")))) {
            out.write("größer ".repeat(10_000).getBytes(UTF_8));
        }
        SERVER.stubFor(get("/").willReturn(ok().withHeader("Content-Type", "text/markdown")
                .withHeader("Content-Encoding", encoding)
                .withBody(packed.toByteArray())));

        assertThat(web.read(url("/")).markdown())
                .isEqualTo("größer ".repeat(10_000).strip());
    }

    @ParameterizedTest
    @CsvSource({"text, 100001, TOO_LARGE", "%PDF-, 150000, UNSUPPORTED", "%PDF-, 200001, TOO_LARGE"})
    void aPdfHasItsOwnSizeLimit(String start, int size, Reason reason) {
        SERVER.stubFor(get("/").willReturn(
                        okForContentType("application/octet-stream", start + "x".repeat(size - start.length()))));

        assertThat(failureOf(() -> web.read(url("/"))).reason()).isEqualTo(reason);
    }

    @Test
    void retriesWhatIsTransientAndTellsTheListenerOfEachRequest() {
        SERVER.stubFor(get(anyUrl())
                .inScenario("s")
                .whenScenarioStateIs(Scenario.STARTED)
                .willSetStateTo("up")
                .willReturn(status(503).withHeader("Retry-After", "0")));
        SERVER.stubFor(get(anyUrl()).inScenario("s").whenScenarioStateIs("up").willReturn(ok("found")));

        assertThat(web.search("secret plans").results().get(0).title()).isEqualTo("found");
        assertThat(events)
                .extracting(
                        RequestEvent::provider,
                        event -> event.url().toString(),
                        event -> event.status().orElse(0),
                        RequestEvent::bytes)
                .containsExactly(tuple("Acme", url("/api"), 503, 0L), tuple("Acme", url("/api"), 200, 5L));
    }

    @ParameterizedTest
    @CsvSource({
        "404, 0, 1, NOT_FOUND",
        "403, 0, 1, BLOCKED",
        "501, 0, 1, FAILED",
        "502, 0, 3, FAILED",
        "429, 3600, 1, RATE_LIMITED"
    })
    void retriesNothingElseNorPastTheDeadline(int code, String retryAfter, int requests, Reason reason) {
        SERVER.stubFor(get("/").willReturn(status(code).withHeader("Retry-After", retryAfter)));

        WebContextException failure = failureOf(() -> web.read(url("/")));

        assertThat(failure.reason()).isEqualTo(reason);
        assertThat(events).hasSize(requests);
        assertThat(failure.retryAfter().orElse(Duration.ZERO)).hasSeconds(Long.parseLong(retryAfter));
    }

    @Test
    void aKeyFollowsNoRedirectToAnotherOriginAndIsNotEchoed() {
        SERVER.stubFor(get(urlPathEqualTo("/api")).willReturn(temporaryRedirect("/same")));
        SERVER.stubFor(get("/same").willReturn(temporaryRedirect("http://localhost:" + SERVER.getPort() + "/other")));
        SERVER.stubFor(get("/other").willReturn(ok("your key is " + KEY)));

        assertThat(web.search("q").results().get(0).title()).isEqualTo("your key is [redacted]");
        SERVER.verify(getRequestedFor(urlEqualTo("/same")).withHeader("X-Key", equalTo(KEY)));
        SERVER.verify(getRequestedFor(urlEqualTo("/other")).withHeader("X-Key", absent()));
    }

    @Test
    void aPasswordInAUrlIsSentAsAHeaderAndShownNowhere() {
        SERVER.stubFor(get("/").withBasicAuth("me", "p@ss").willReturn(okForContentType("text/markdown", "mine")));
        try (WebContext open = WebContext.builder()
                .useEnvironment(false)
                .allowPrivateAddresses(true)
                .provider(Stubs.markdownReader())
                .build()) {
            assertThat(open.read(url("/").replace("//", "//me:p%40ss@")).finalUrl())
                    .hasToString(url("/"));
            assertThat(failureOf(() -> open.read(url("/"))).reason()).isEqualTo(Reason.NOT_FOUND);
        }
    }

    private static String url(String path) {
        return "http://127.0.0.1:" + SERVER.getPort() + path;
    }
}

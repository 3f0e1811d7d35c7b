package dev.webctx.html;

import static com.github.tomakehurst.wiremock.client.WireMock.anyRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.client.WireMock.containing;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.getRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.okForContentType;
import static com.github.tomakehurst.wiremock.client.WireMock.urlEqualTo;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.wireMockConfig;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.junit5.WireMockExtension;
import dev.webctx.WebContext;
import dev.webctx.html.internal.read.HtmlReader;
import dev.webctx.html.internal.read.SiteMarkdownReader;
import dev.webctx.testkit.FakeWeb;
import dev.webctx.testkit.TestWebContext;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The readers on a real connection. */
class OverHttpTest {
    @RegisterExtension
    static final WireMockExtension SERVER = WireMockExtension.newInstance()
            .options(wireMockConfig().dynamicPort().bindAddress("127.0.0.1"))
            .build();

    @AutoClose
    private final WebContext web = TestWebContext.builder(
                    FakeWeb.create().passLoopback(), new SiteMarkdownReader(), new HtmlReader())
            .allowPrivateAddresses(true)
            .build();

    @Test
    void negotiatedMarkdownTakesOneRequest() {
        SERVER.stubFor(get("/guide")
                .withHeader("Accept", containing("text/markdown"))
                .willReturn(okForContentType("text/markdown", "# Guide\n\nText.")));

        assertThat(web.read(url("/guide")).title()).isEqualTo("Guide");
        SERVER.verify(1, anyRequestedFor(anyUrl()));
    }

    @Test
    void htmlIsConvertedWithoutASecondDownload() {
        SERVER.stubFor(get("/guide").willReturn(okForContentType("text/html", "<h1>Guide</h1><p>Text.")));

        assertThat(web.read(url("/guide")).markdown()).isEqualTo("# Guide\n\nText.");
        SERVER.verify(1, getRequestedFor(urlEqualTo("/guide")));
    }

    private static String url(String path) {
        return "http://127.0.0.1:" + SERVER.getPort() + path;
    }
}

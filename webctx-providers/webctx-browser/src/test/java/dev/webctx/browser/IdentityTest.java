package dev.webctx.browser;

import static dev.webctx.browser.Browsers.app;
import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.WebContext;
import dev.webctx.api.ReadOptions;
import dev.webctx.spi.Request;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Headers and cookies in the real browser. */
@Tag("chromium")
class IdentityTest {
    private static final String APP = "https://app.example.com";
    private static final String WIKI = "https://wiki.example.com";
    private static final FakeWeb SITE = FakeWeb.create()
            .on(APP + "/me", IdentityTest::echo)
            .on(WIKI + "/me", IdentityTest::echo)
            .on(APP + "/to-wiki", FakeReply.redirect(WIKI + "/me"));
    private static final WebContext WEB =
            Browsers.on(SITE).header(WIKI, "Authorization", "wikitoken").build();

    @AfterAll
    static void close() {
        WEB.close();
    }

    private static FakeReply echo(Request request) {
        Map<String, String> headers = request.headers();
        return FakeReply.of(
                        "text/plain",
                        headers.getOrDefault("Authorization", "nobody") + " " + headers.getOrDefault("Cookie", ""))
                .withHeader("Access-Control-Allow-Origin", "*");
    }

    private static String showing(String... urls) {
        return app("Promise.all(['" + String.join("','", urls)
                + "'].map(url => fetch(url).then(r => r.text()))).then(all => show(all.join('and ')))");
    }

    private static String readAs(String user, String url) {
        return WEB.read(
                        url,
                        ReadOptions.builder().header(APP, "Authorization", user).build())
                .markdown();
    }

    @Test
    void headersGoOnlyToTheOriginOfThePageBeingRead() {
        SITE.html(APP + "/both", showing("/me", WIKI + "/me", "/to-wiki"))
                .html(WIKI + "/both", showing(APP + "/me", "/me"));

        assertThat(readAs("alice", APP + "/both")).contains("alice and nobody and nobody");
        assertThat(readAs("alice", WIKI + "/both")).contains("nobody and wikitoken");
    }

    @Test
    void aRenderedPageIsKeptForItsIdentityAlone() {
        SITE.html(APP + "/own", showing("/me"));

        assertThat(readAs("alice", APP + "/own")).contains("alice");
        assertThat(readAs("bob", APP + "/own")).contains("bob");
        assertThat(WEB.read(APP + "/own").markdown()).contains("nobody");
    }

    @Test
    void theCookiesOfTheDownloadAndOfAScriptGoTogether() {
        SITE.on(APP + "/gate", FakeReply.redirect("/inside").withHeader("Set-Cookie", "gate=1"))
                .html(APP + "/inside", "<script>document.cookie = 'script=2'</script>" + showing("/me"));

        assertThat(WEB.read(APP + "/gate").markdown()).contains("gate=1", "script=2");
    }
}

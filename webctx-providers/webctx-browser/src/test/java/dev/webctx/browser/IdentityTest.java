package dev.webctx.browser;

import static dev.webctx.browser.Browsers.app;
import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.WebContext;
import dev.webctx.api.ReadOptions;
import dev.webctx.spi.Request;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Headers and cookies in the real browser. */
@Tag("chromium")
class IdentityTest {
    private static final String APP = "https://app.example.com";
    private static final String WIKI = "https://wiki.example.com";
    /** The site answers with a name, since webctx takes an echoed token out of a page. */
    private static final Map<String, String> USERS =
            Map.of("", "nobody", "token-of-alice", "alice", "token-of-bob", "bob", "token-of-wiki", "robot");

    private static final FakeWeb SITE = FakeWeb.create()
            .on(APP + "/me", IdentityTest::echo)
            .on(WIKI + "/me", IdentityTest::echo)
            .on(APP + "/to-wiki", FakeReply.redirect(WIKI + "/me"));
    private static final WebContext WEB =
            Browsers.on(SITE).header(WIKI, "Authorization", "token-of-wiki").build();

    @AfterAll
    static void close() {
        WEB.close();
    }

    private static FakeReply echo(Request request) {
        Map<String, String> headers = request.headers();
        return FakeReply.of(
                        "text/plain",
                        USERS.get(headers.getOrDefault("Authorization", "")) + " " + headers.getOrDefault("Cookie", ""))
                .withHeader("Access-Control-Allow-Origin", "*");
    }

    private static String showing(String... urls) {
        return app("Promise.all(['" + String.join("','", urls)
                + "'].map(url => fetch(url).then(r => r.text()))).then(all => show(all.join('and ')))");
    }

    private static String readAs(String user, String url) {
        return WEB.read(
                        url,
                        ReadOptions.builder()
                                .header(APP, "Authorization", "token-of-" + user)
                                .build())
                .markdown();
    }

    @Test
    void headersGoOnlyToTheOriginOfThePageBeingRead() {
        SITE.html(APP + "/both", showing("/me", WIKI + "/me", "/to-wiki"))
                .html(WIKI + "/both", showing(APP + "/me", "/me"));

        assertThat(readAs("alice", APP + "/both")).contains("alice and nobody and nobody");
        assertThat(readAs("alice", WIKI + "/both")).contains("nobody and robot");
    }

    @Test
    void aRenderedPageIsKeptForItsIdentityAlone() {
        SITE.html(APP + "/own", showing("/me"));

        assertThat(readAs("alice", APP + "/own")).contains("alice");
        assertThat(readAs("bob", APP + "/own")).contains("bob");
        assertThat(WEB.read(APP + "/own").markdown()).contains("nobody");
    }

    @Test
    void concurrentReadsOfSeveralIdentitiesNeverCross() throws Exception {
        SITE.html(APP + "/shared", showing("/me", WIKI + "/me"));
        List<String> users = List.of("alice", "bob", "nobody");
        ExecutorService callers = Executors.newFixedThreadPool(9);
        try {
            List<Future<String>> pages = new ArrayList<>();
            for (int read = 0; read < 36; read++) {
                String user = users.get(read % 3);
                String url = APP + "/shared?" + read / 6;
                pages.add(callers.submit(
                        () -> user.equals("nobody") ? WEB.read(url).markdown() : readAs(user, url)));
            }

            for (int read = 0; read < pages.size(); read++) {
                assertThat(pages.get(read).get()).endsWith("reports: " + users.get(read % 3) + " and nobody");
            }
        } finally {
            callers.shutdownNow();
        }
    }

    @Test
    void aScriptFromAnotherOriginIsFetchedWithoutThem() {
        SITE.on(WIKI + "/lib.js", FakeReply.of("text/javascript", "fetch('/me').then(r => r.text()).then(show)"))
                .html(APP + "/library", app("") + "<script src=" + WIKI + "/lib.js></script>");

        assertThat(readAs("alice", APP + "/library")).contains("alice");
        assertThat(SITE.requests())
                .filteredOn(request -> request.url().getPath().equals("/lib.js"))
                .singleElement()
                .satisfies(request -> assertThat(request.headers()).doesNotContainKey("Authorization"));
    }

    @Test
    void theCookiesOfTheDownloadAndOfAScriptGoTogether() {
        SITE.on(APP + "/gate", FakeReply.redirect("/inside").withHeader("Set-Cookie", "gate=1"))
                .html(APP + "/inside", "<script>document.cookie = 'script=2'</script>" + showing("/me"));

        assertThat(WEB.read(APP + "/gate").markdown()).contains("gate=1", "script=2");
    }
}

package dev.webctx.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.WebContext;
import dev.webctx.testkit.FakeReader;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import dev.webctx.testkit.TestWebContext;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReadLinkTest {
    private static final String GUIDE = "https://docs.example.com/guide";
    private static final String OTHER = "https://docs.example.com/other";

    private final FakeWeb web = FakeWeb.create()
            .html(GUIDE, "<title>Größe</title><main><h1>Größe</h1><p>See <a href='/other'>the rest</a>.</p></main>")
            .on(OTHER, FakeReply.of("text/markdown", "# Other\n\nMore."));

    @Test
    void printsTitleUrlAndMarkdownWithTheTitleOnce() {
        assertThat(Run.on(web, "read-link", GUIDE)).isEqualTo(new Run(0, """
                # Größe

                **URL:** https://docs.example.com/guide

                See [the rest](https://docs.example.com/other).
                """, ""));
    }

    @Test
    void printsOneJsonObjectForEachUrlAndExitsWithTheWorst() {
        WebContext.Builder context = TestWebContext.builder(
                        web, FakeReader.create().page(GUIDE, "Guide", "Größe"))
                .clock(Clock.fixed(Instant.parse("2026-01-02T03:04:05.678Z"), ZoneOffset.UTC));

        Run run = Run.of(context, "", "read-link", "--json", "ftp://example.com/a", GUIDE);

        String message = run.field("/message").get(0);
        assertThat(run.out()).isEqualTo("""
                {"url":"ftp://example.com/a","status":"refused","finalUrl":null,"title":null,"markdown":null,\
                "reader":null,"retrievedAt":null,"truncated":false,"message":MESSAGE}
                {"url":"https://docs.example.com/guide","status":"ok","finalUrl":"https://docs.example.com/guide",\
                "title":"Guide","markdown":"Größe","reader":"fake-reader","retrievedAt":"2026-01-02T03:04:05Z",\
                "truncated":false,"message":null}
                """.replace(
                        "MESSAGE", run.json().get(0).get("message").toString()));
        assertThat(run.err()).isEqualTo("webctx: ftp://example.com/a: refused: " + message + "\n");
        assertThat(run.exit()).isOne();
    }

    @Test
    void readsConcurrentlyAndPrintsInArgumentOrder() {
        CompletableFuture<FakeReply> afterTheSecond = new CompletableFuture<>();
        web.on(GUIDE, request -> afterTheSecond.orTimeout(20, TimeUnit.SECONDS).join())
                .on(OTHER, request -> {
                    afterTheSecond.complete(FakeReply.of("text/markdown", "# First\n\nOne."));
                    return FakeReply.of("text/markdown", "# Second\n\nTwo.");
                });

        assertThat(Run.on(web, "read-link", GUIDE, OTHER).out()).containsSubsequence("# First", "One.\n\n# Second");
    }

    static Stream<Object[]> failures() {
        return Stream.of(
                new Object[] {"not_found", FakeReply.status(404)},
                new Object[] {"blocked", FakeReply.status(403)},
                new Object[] {"rate_limited", FakeReply.rateLimited(Duration.ofHours(1))},
                new Object[] {"empty", FakeReply.html("")},
                new Object[] {"needs_javascript", FakeReply.html("<div id=root></div><script src=/app.js></script>")},
                new Object[] {"unsupported", FakeReply.of("image/png", new byte[] {-119, 'P', 'N', 'G', 0, 0})},
                new Object[] {"too_large", FakeReply.of("text/plain", "a".repeat(17 << 20))},
                new Object[] {"failed", FakeReply.redirect("/guide")},
                new Object[] {"failed", FakeReply.html("<p>Not gzip</p>").withHeader("Content-Encoding", "gzip")});
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("failures")
    void aFailureIsOneLineAndLosesNoOtherPage(String status, FakeReply reply) {
        Run run = Run.on(web.on(GUIDE, reply), "read-link", GUIDE, OTHER);

        assertThat(run.exit()).isOne();
        assertThat(run.err())
                .startsWith("webctx: " + GUIDE + ": " + status + ": ")
                .hasLineCount(1);
        assertThat(run.out()).startsWith("# Other");
    }

    @Test
    void aServerThatHangsTimesOut() {
        web.on(GUIDE, FakeReply.html("<p>Late</p>").delayedBy(Duration.ofMinutes(5)));

        assertThat(Run.on(web, "read-link", GUIDE, "--timeout", "0.2", "--json").field("/status"))
                .containsExactly("timeout");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "two words", "file:///etc/hosts", "javascript:alert(1)", "https://", "@pom.xml"})
    void refusesWhatIsNoHttpUrl(String typed) {
        Run run = Run.on(web, "read-link", "--json", typed);

        assertThat(run.field("/status")).containsExactly("refused");
        assertThat(run.exit()).isOne();
        assertThat(web.requests()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "docs.example.com/a,               https://docs.example.com/a",
        "'  HTTPS://Docs.Example.com/a  ', https://docs.example.com/a",
        "example.com:8443/a b|c,           https://example.com:8443/a%20b%7Cc",
        "bücher.example/größe,             https://xn--bcher-kva.example/gr%C3%B6%C3%9Fe",
        "localhost:8080/a,                 http://localhost:8080/a",
        "example.com?mail=a@b.example,     https://example.com/?mail=a@b.example",
        "https://example.com?to=a@b.test,  https://example.com/?to=a@b.test"
    })
    void takesUrlsAsPeoplePasteThem(String typed, String requested) {
        web.otherwise(request -> FakeReply.of("text/markdown", "Text."));

        Run run = Run.on(web, "read-link", typed, "--json", "--allow-private");

        assertThat(run.field("/url")).containsExactly(typed);
        assertThat(run.field("/finalUrl")).containsExactly(requested);
    }

    @Test
    void theGuardAndTheScopeRefuseBeforeAnyRequest() {
        assertThat(Run.on(web, "read-link", "--json", "localhost:8080").field("/status"))
                .containsExactly("refused");
        assertThat(Run.on(web, "--json", "--scope", "example.com,b.example", "read-link", GUIDE)
                        .field("/status"))
                .containsExactly("refused");
        assertThat(web.requests()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "docs.example.com",
                "a.example,https://docs.example.com/",
                "*.example.com",
                "docs.example.com/guide"
            })
    void aScopeIsHostsOriginsOrDomains(String scope) {
        assertThat(Run.on(web, "read-link", GUIDE, "--scope", scope).exit()).isZero();
    }

    @Test
    void showsNoPassword() {
        web.otherwise(request -> FakeReply.of("text/markdown", "Text."));

        Run run = Run.on(
                web,
                "read-link",
                "--json",
                "https://me:hunter2@example.com/a",
                "ftp://me:hunter2@example.com/",
                "me:hunter2@example.com/a");

        assertThat(run.out() + run.err()).doesNotContain("hunter2");
    }

    @Test
    void maxTokensKeepsWhatMatchesTheFocus() {
        String filler = "Nothing of note happens in this paragraph at all.\n\n".repeat(200);
        web.on(GUIDE, FakeReply.of("text/markdown", filler + "Calls are retried twice.\n\n" + filler));

        Run cut = Run.on(web, "read-link", GUIDE, "--focus", "retried", "--max-tokens", "50", "--json");
        Run whole = Run.on(web, "read-link", GUIDE, "--focus", "retried", "--json");

        assertThat(cut.field("/markdown").get(0)).contains("retried twice").hasSizeLessThan(300);
        assertThat(cut.field("/truncated")).containsExactly("true");
        assertThat(whole.field("/truncated")).containsExactly("false");
        assertThat(whole.err()).contains("--max-tokens");
    }

    @Test
    void flagsChooseWhatIsKept() {
        web.html(GUIDE, """
                <nav><a href=/>Home</a></nav>
                <main><p>See <a href=/other>the rest</a> of it. <img src=/chart.png alt="A chart"></p></main>""");

        assertThat(Run.on(web, "read-link", GUIDE).out()).contains("/other", "chart.png");
        assertThat(Run.on(web, "read-link", GUIDE, "--whole-page", "--no-links", "--no-images", "--fresh")
                        .out())
                .contains("Home", "See the rest of it.")
                .doesNotContain("/other", "chart.png");
    }

    @Test
    void obeysRobotsOnRequest() {
        web.on("https://docs.example.com/robots.txt", FakeReply.of("text/plain", "User-agent: *\nDisallow: /guide"));

        assertThat(Run.on(web, "read-link", GUIDE, OTHER, "--obey-robots", "--json")
                        .field("/status"))
                .containsExactly("refused", "ok");
    }
}

package dev.webctx.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeSiteMapper;
import dev.webctx.testkit.FakeWeb;
import dev.webctx.testkit.TestWebContext;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MapSiteTest {
    private static final String SITE = "https://docs.example.com/";

    private final FakeWeb web = FakeWeb.create().on(SITE + "llms.txt", FakeReply.of("text/plain", """
            # Docs

            - [Guide](https://docs.example.com/guide): How to start
            - [Größe](https://docs.example.com/size)
            """));

    @Test
    void printsEachPageWithWhatIsKnownOfIt() {
        assertThat(Run.on(web, "map-site", "docs.example.com")).isEqualTo(new Run(0, """
                total urls found: 2

                - https://docs.example.com/guide
                - Guide
                - How to start

                - https://docs.example.com/size
                - Größe

                """, ""));
    }

    @Test
    void printsOneJsonObjectForEachUrl() {
        Run run = Run.on(web, "map-site", SITE, "ftp://example.com", "--json");

        assertThat(run.out()).startsWith("""
                {"url":"https://docs.example.com/","status":"ok","links":[\
                {"url":"https://docs.example.com/guide","title":"Guide","description":"How to start"},\
                {"url":"https://docs.example.com/size","title":"Größe","description":null}],\
                "truncated":false,"message":null}
                {"url":"ftp://example.com","status":"refused","links":[],"truncated":false,"message":\"""");
        assertThat(run.exit()).isOne();
    }

    @Test
    void saysWhenTheMapWasCut() {
        Run run = Run.on(web, "map-site", SITE, "--limit", "1");

        assertThat(run.out()).startsWith("total urls found: 1\n");
        assertThat(run.err()).contains("--limit");
        assertThat(run.exit()).isZero();
        assertThat(Run.on(web, "map-site", SITE, "--limit", "1", "--json").field("/truncated"))
                .containsExactly("true");
    }

    @Test
    void noLinksIsASuccess() {
        Run run = Run.of(TestWebContext.builder(web, FakeSiteMapper.create()), "", "map-site", SITE, "--json");

        assertThat(run.field("/status")).containsExactly("empty");
        assertThat(run.exit()).isZero();
    }

    @Test
    void showsProgressOnlyOnATerminalAndClearsIt() {
        String links = IntStream.range(0, 20)
                .mapToObj(page -> "<a href=/page" + page + ">Page</a>")
                .collect(joining());
        FakeWeb site = FakeWeb.create()
                .otherwise(request ->
                        request.url().getPath().contains(".") ? FakeReply.status(404) : FakeReply.html(links));

        Run watched = Run.of(TestWebContext.builder(site).discoverProviders(true), "", true, "map-site", SITE);

        assertThat(watched.err()).contains("Mapping: 10 requests").endsWith("\r\033[K");
        assertThat(Run.on(site, "map-site", SITE)).isEqualTo(new Run(0, watched.out(), ""));
    }
}

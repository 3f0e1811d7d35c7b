package dev.webctx.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.testkit.FakeWeb;
import dev.webctx.testkit.TestWebContext;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HeaderFlagTest {
    private static final String SITE = "https://wiki.example.com/";
    private static final String TOKEN = "s3cret-value";
    private static final String HEADER = "https://wiki.example.com Authorization: Bearer ${WIKI_TOKEN}";

    private final FakeWeb web = FakeWeb.create()
            .requireHeader(SITE, "Authorization", "Bearer " + TOKEN)
            .html(SITE, "<title>Home</title><h1>Home</h1><p>Read about <a href=leave>leave</a> here.</p>")
            .html(SITE + "leave", "<title>Leave</title><h1>Leave</h1><p>Everyone has thirty days of leave.</p>");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "read-link " + SITE + "leave",
                "map-site " + SITE,
                "crawl " + SITE,
                "search thirty days of leave --scope wiki.example.com"
            })
    void signsEachVerbIn(String command) {
        Run without = run(command + " --json");
        Run with = run(command + " --json", "--header", HEADER);

        assertThat(without.exit()).isOne();
        assertThat(with.exit()).as(with.err()).isZero();
        assertThat(with.out()).contains(SITE + "leave");
        assertThat(with.out() + with.err()).doesNotContain(TOKEN);
    }

    @Test
    void givesAnIndexedSiteOnlyToACallerWithHeaders(@TempDir Path folder) {
        String index = "--index=" + folder;
        assertThat(run("index add " + SITE, index, "--header", HEADER).exit()).isZero();

        assertThat(run("search leave --json", index, "--header", HEADER).out()).contains("thirty days");
        assertThat(run("search leave --json", index).out()).doesNotContain("thirty days");
        assertThat(run("read-link " + SITE + "leave", index).out()).doesNotContain("thirty days");
    }

    @Test
    void takesSeveralOnBothSidesOfTheVerbAndAHostWithNoScheme() {
        run("--json", "--header", "wiki.example.com X-Team:a, b", "read-link", SITE, "--header", HEADER);

        assertThat(web.requests().get(0).headers())
                .containsEntry("X-Team", "a, b")
                .containsEntry("Authorization", "Bearer " + TOKEN);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--header=Authorization: Bearer " + TOKEN,
                "--header=Authorization: user:" + TOKEN,
                "--header=" + SITE + "docs Authorization: " + TOKEN,
                "--header=" + SITE + " Authorization " + TOKEN,
                "--header=" + SITE + " Authorization: " + TOKEN + "\nX-More: 1",
                "--header=" + SITE + " Authorization: " + TOKEN + "${UNSET}",
                "--headers=" + SITE + " Authorization: " + TOKEN
            })
    void refusesAWrongHeaderWithoutItsValue(String flag) {
        Run run = run("read-link " + SITE, flag);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out() + run.err()).contains("header").doesNotContain(TOKEN);
        assertThat(web.requests()).isEmpty();
    }

    @Test
    void explainsKeysInItsHelp() {
        assertThat(run("read-link --help").out()).contains("${NAME}");
    }

    private Run run(String words, String... more) {
        return Run.of(
                TestWebContext.builder(web).discoverProviders(true).credential("WIKI_TOKEN", TOKEN),
                "",
                Stream.concat(Stream.of(words.split(" ")), Stream.of(more)).toArray(String[]::new));
    }
}

package dev.webctx.lucene;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.webctx.Scope;
import dev.webctx.WebContext;
import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.kit.json.Json;
import dev.webctx.spi.Call;
import dev.webctx.spi.Reader;
import dev.webctx.spi.Reading;
import dev.webctx.spi.Rung;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import dev.webctx.testkit.ManualClock;
import dev.webctx.tools.Budget;
import dev.webctx.tools.CheckedAnswer;
import dev.webctx.tools.TaskOptions;
import dev.webctx.tools.ToolReply;
import dev.webctx.tools.WebTools;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The search tool gives an index's hits as sources. */
class SearchEvidenceTest {
    private static final String LEAVE = "https://wiki.example.com/leave";
    private static final String RULE = "A sabbatical lasts three months, and is not paid.";
    private static final String MARKDOWN = "# Leave\n\n## Holidays\n\nEveryone has thirty days of holiday in each year."
            + "\n\n## Berlin\n\nThe rules below are those of the office.\n\n### Long leave\n\n" + RULE;

    private final FakeWeb site = FakeWeb.create().on(LEAVE, FakeReply.of("text/markdown", MARKDOWN));
    private final ManualClock clock = ManualClock.create();
    private WebContext web;

    @TempDir
    Path folder;

    @BeforeEach
    void addSite() {
        web = SampleSite.context(site, folder.resolve("index")).clock(clock).build();
        web.index().add(LEAVE);
    }

    @AfterEach
    void close() {
        web.close();
    }

    @Test
    void aHitCanBeCitedAtOnceAndSpendsTokensButNoPage() {
        Instant indexed = clock.instant();
        clock.advance(Duration.ofDays(1));
        WebTools task = task(TaskOptions.builder());

        JsonNode source = Json.parse(task.search("sabbatical").toJson()).at("/sources/0");

        assertThat(source.get("url").asText()).isEqualTo(LEAVE);
        assertThat(source.get("retrievedAt").asText()).isEqualTo(indexed.toString());
        assertThat(source.get("markdown").asText()).isEqualTo("## Berlin\n\n### Long leave\n\n" + RULE);
        assertThat(task.spent().pages()).isZero();
        assertThat(task.spent().tokens()).isPositive();
        assertThat(cite(task, RULE).accepted().get(0).citations().get(0).url().toString())
                .startsWith(LEAVE + "#long-leave:~:text=");
        assertThat(cite(task, "Everyone has thirty days").accepted()).isEmpty();
        assertThat(cite(task.followUp("And then?"), RULE).accepted()).hasSize(1);
    }

    @Test
    void aLaterReadGivesTheRestUnderTheSameIdAndNothingComesTwice() {
        WebTools task = task(TaskOptions.builder());
        task.search("sabbatical");

        ToolReply rest = task.read(LEAVE);
        ToolReply again = task.search("sabbatical holiday");

        assertThat(rest.source().orElseThrow().id()).isEqualTo("source-1");
        assertThat(rest.markdown()).contains("thirty days").doesNotContain(RULE);
        assertThat(rest.source().orElseThrow().markdown()).isEqualTo(MARKDOWN);
        assertThat(again.candidates()).hasSize(1);
        assertThat(again.sources()).isEmpty();
        assertThat(again.message().orElseThrow()).contains("returned before");
    }

    @Test
    void anOldCopySaysSoAndOneOlderThanTheTaskAllowsIsOnlyACandidate() {
        clock.advance(Duration.ofDays(40));
        ReadOptions recent = ReadOptions.builder().maxAge(Duration.ofDays(30)).build();

        ToolReply strict = task(TaskOptions.builder().read(recent)).search("sabbatical");

        assertThat(task(TaskOptions.builder()).search("sabbatical").note().orElseThrow())
                .contains("40 days old");
        assertThat(strict.candidates()).hasSize(1);
        assertThat(strict.sources()).isEmpty();
    }

    @Test
    void aPageOfWhichTheIndexHasOnlyAPartSaysSo() {
        URI scan = URI.create("https://wiki.example.com/scan.pdf");
        web.index()
                .put(
                        "scans",
                        List.of(Page.builder(scan, "The canteen opens at noon.")
                                .truncationReason("Pages 2 to 9 are scans")
                                .build()));

        assertThat(task(TaskOptions.builder()).search("canteen").note().orElseThrow())
                .contains("only a part of " + scan + ": Pages 2 to 9 are scans");
        assertThat(task(TaskOptions.builder()).search("sabbatical").note().orElse(""))
                .doesNotContain("scan.pdf");
    }

    @Test
    void aRefreshLeavesAPartOfAPageKnownAsOneAndAsksForTheWholeAgain() {
        String scan = "https://scans.example.com/";
        site.on(
                scan,
                request -> request.headers().containsKey("If-None-Match")
                        ? FakeReply.status(304)
                        : FakeReply.of("text/markdown", "The canteen opens at noon, and closes at two.")
                                .withHeader("ETag", "\"1\""));
        Page part = Page.builder(URI.create(scan), "The canteen opens at noon.")
                .truncationReason("Page 2 is a scan")
                .build();
        Reader withoutOcr = new Reader() {
            @Override
            public String name() {
                return "partial";
            }

            @Override
            public Rung rung() {
                return Rung.LOCAL;
            }

            @Override
            public int order() {
                return 0;
            }

            @Override
            public Reading read(URI url, ReadOptions options, Call call) {
                return Reading.of(part);
            }
        };
        try (WebContext first = SampleSite.context(site, folder.resolve("index"))
                .provider(withoutOcr)
                .build()) {
            first.index().add(scan);

            assertThat(first.index().refresh(scan).message().orElse("")).contains("Only a part of 1 page");
            assertThat(first.search("canteen").notes()).anyMatch(note -> note.endsWith("Page 2 is a scan"));
        }

        assertThat(web.index().refresh(scan).changed()).isOne();
    }

    @Test
    void passagesComeInPageOrderAndAPageThatIsGivenWholeIsNotCut() {
        String page =
                "## Cars\n\nThe garage is closed at night.\n\n## Bikes\n\nGarage, garage: the bike garage is open.";
        web.index()
                .put(
                        "site",
                        List.of(Page.builder(URI.create("https://wiki.example.com/parking"), page)
                                .build()));
        WebTools task = task(TaskOptions.builder());

        ToolReply reply = task.search("garage");

        assertThat(Json.parse(reply.toJson()).at("/sources/0/markdown").asText())
                .isEqualTo(page);
        assertThat(reply.sources().get(0).truncated()).isFalse();
        assertThat(cite(task, "The garage is closed at night.").limitations()).isEmpty();
    }

    @Test
    void localPagesGiveEvidenceWithinAThirdOfTheTokens() throws IOException {
        Path notes = Files.createDirectory(folder.resolve("my notes"));
        for (int n = 0; n < 5; n++) {
            Files.writeString(
                    notes.resolve(n + ".md"),
                    "# Note " + n + "\n\n"
                            + "The badge opens door %d. ".formatted(n).repeat(10));
        }
        web.index().add(notes);
        WebTools task = web.newTask(
                Scope.publicWeb(), Budget.builder().evidenceTokens(900).build());

        ToolReply reply = task.search("badge");

        assertThat(reply.sources())
                .hasSizeBetween(1, 4)
                .allMatch(source -> source.url().getScheme().equals("file"));
        assertThat(task.spent().tokens()).isBetween(100L, 300L);
        assertThat(cite(task, "The badge opens door").accepted()).hasSize(1);
        assertThat(task.read(reply.candidates().get(0).url().toString())
                        .source()
                        .orElseThrow()
                        .id())
                .isEqualTo("source-1");
    }

    private WebTools task(TaskOptions.Builder options) {
        return web.newTask(Scope.publicWeb(), Budget.defaults(), options.build());
    }

    private static CheckedAnswer cite(WebTools task, String quote) {
        return task.check("{\"claims\": [{\"text\": \"%1$s\", \"sourceIds\": [\"source-1\"], \"quote\": \"%1$s\"}]}"
                .formatted(quote));
    }
}

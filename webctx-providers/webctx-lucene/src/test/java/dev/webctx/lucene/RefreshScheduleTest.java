package dev.webctx.lucene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.webctx.WebContext;
import dev.webctx.api.CrawlOptions;
import dev.webctx.index.IndexReport;
import dev.webctx.index.RefreshSchedule;
import dev.webctx.spi.Embedder;
import dev.webctx.testkit.FakeWeb;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which sources a schedule refreshes as it starts, though they were written just now. */
class RefreshScheduleTest {
    private final FakeWeb site = SampleSite.create();

    @TempDir
    Path folder;

    @Test
    void aSiteThatHasReachedItsLimitIsFresh() {
        try (WebContext web = SampleSite.context(site, folder).build()) {
            assertThat(web.index()
                            .add(
                                    SampleSite.HOME,
                                    CrawlOptions.builder().limit(2).build())
                            .truncated())
                    .isTrue();

            assertThat(firstRound(web)).isEmpty();
        }
    }

    @Test
    void aSiteWhoseRefreshWasInterruptedIsDue() {
        SampleSite.add(SampleSite.context(site, folder), SampleSite.HOME);
        Embedder interrupting = texts -> {
            if (texts.toString().contains("Manual")) {
                Thread.currentThread().interrupt();
            }
            return texts.stream().map(text -> new float[] {1}).toList();
        };
        try (WebContext web =
                SampleSite.context(site, folder).embedder(interrupting).build()) {
            assertThatThrownBy(() -> web.index().refresh(SampleSite.HOME)).hasMessageContaining("interrupted");
            assertThat(Thread.interrupted()).isTrue();
        }

        try (WebContext web = SampleSite.context(site, folder).build()) {
            assertThat(firstRound(web)).map(IndexReport::unchanged).containsExactly(3);
            assertThat(firstRound(web)).isEmpty();
        }
    }

    private static List<IndexReport> firstRound(WebContext web) {
        List<IndexReport> reports = new ArrayList<>();
        RefreshSchedule.every(Duration.ofDays(1))
                .listener(reports::add)
                .waitOnStart(true)
                .start(web.index())
                .close();
        return reports;
    }
}

package dev.webctx.site.internal.crawl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.WebContext;
import dev.webctx.api.Limits;
import dev.webctx.api.MapOptions;
import dev.webctx.api.SiteMap;
import dev.webctx.spi.Call;
import dev.webctx.spi.SiteMapper;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import dev.webctx.testkit.TestWebContext;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class CrawlerResumeTest {
    private static final String HOME = "https://example.com/";

    @Test
    void aLaterCallGoesOnWhereTheTimeRanOutAndRetriesWhatFailed() {
        FakeWeb site = FakeWeb.create()
                .html(HOME, "<a href=flaky>Flaky</a> <a href=slow>Slow</a>")
                .on(HOME + "flaky", FakeReply.status(500), FakeReply.html("<p>Mended"))
                .on(
                        HOME + "slow",
                        FakeReply.html("").delayedBy(Duration.ofMinutes(1)),
                        FakeReply.html("<a href=last>Last</a>"))
                .html(HOME + "last", "<p>Last");
        ResumingMapper mapper = new ResumingMapper();

        try (WebContext web = TestWebContext.builder(site, mapper)
                .limits(Limits.builder().retries(0).build())
                .build()) {
            mapper.time = Duration.ofSeconds(2);
            assertThat(web.map(HOME).truncationReason().orElseThrow()).contains("time ran out");
            assertThat(mapper.crawler.canResume()).isTrue();

            mapper.time = Duration.ofSeconds(30);
            assertThat(web.map(HOME).truncated()).isFalse();
        }
        assertThat(mapper.crawler.canResume()).isFalse();
        assertThat(mapper.pages).containsExactly("/", "/flaky", "/slow", "/last");
        assertThat(site.requestedUrls()).containsOnlyOnce(HOME, HOME + "robots.txt");
    }

    /** Gives one crawler a new call for each run, as site search does. */
    private static final class ResumingMapper implements SiteMapper, CrawlVisitor<PageVisit> {
        final List<String> pages = new ArrayList<>();
        Crawler crawler;
        Duration time;

        @Override
        public String name() {
            return "resuming";
        }

        @Override
        public SiteMap map(URI url, MapOptions options, Call call) {
            if (crawler == null) {
                crawler = Crawler.forSurvey(Site.open(url, call), options.limit());
            }
            Optional<String> cut = crawler.run(this, time, call);
            return cut.isEmpty() ? SiteMap.of(url, List.of(), false) : SiteMap.partial(url, List.of(), cut.get());
        }

        @Override
        public PageVisit read(PageVisit visit, Consumer<URI> follow) {
            return visit;
        }

        @Override
        public boolean accept(PageVisit visit) {
            return visit.isPage() && pages.add(visit.url().getPath());
        }
    }
}

package dev.webctx.site;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.WebContext;
import dev.webctx.api.Limits;
import dev.webctx.api.MapOptions;
import dev.webctx.api.SiteMap;
import dev.webctx.spi.Call;
import dev.webctx.spi.Crawler;
import dev.webctx.spi.SiteMapper;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class CrawlerResumeTest {
    private static final String HOME = "https://example.com/";

    @Test
    void aLaterCallGoesOnWhereTheTimeRanOutAndRetriesWhatFailed() {
        FakeWeb site = FakeWeb.create()
                .html(HOME, Sites.page("Home", "flaky", "slow"))
                .on(HOME + "flaky", FakeReply.status(500), FakeReply.html("<p>Mended"))
                .on(
                        HOME + "slow",
                        FakeReply.html("").delayedBy(Duration.ofMinutes(1)),
                        FakeReply.html(Sites.page("Slow", "last")))
                .html(HOME + "last", "<p>Last");
        ResumingMapper mapper = new ResumingMapper();
        MapOptions resuming = MapOptions.builder().mapper("resuming").build();

        try (WebContext web = Sites.context(site)
                .provider(mapper)
                .limits(Limits.builder().retries(0).build())
                .build()) {
            mapper.time = Duration.ofSeconds(2);
            assertThat(web.map(HOME, resuming).truncationReason().orElseThrow()).contains("time ran out");
            assertThat(mapper.crawler.canResume()).isTrue();

            mapper.time = Duration.ofSeconds(30);
            assertThat(web.map(HOME, resuming).truncated()).isFalse();
        }
        assertThat(mapper.crawler.canResume()).isFalse();
        assertThat(mapper.pages).containsExactly("/", "/flaky", "/slow", "/last");
        assertThat(site.requestedUrls()).containsOnlyOnce(HOME, HOME + "robots.txt");
    }

    @Test
    void theWaitForRobotsTxtCountsAgainstTheTimeOfARun() {
        FakeWeb site = FakeWeb.create()
                .html(HOME, Sites.page("Home", "next"))
                .on(HOME + "robots.txt", FakeReply.status(404).delayedBy(Duration.ofMillis(700)))
                .html(HOME + "next", "<p>Next");
        ResumingMapper mapper = new ResumingMapper();
        mapper.opensByRobots = false;
        mapper.time = Duration.ofMillis(600);

        try (WebContext web = Sites.context(site).provider(mapper).build()) {
            SiteMap map = web.map(HOME, MapOptions.builder().mapper("resuming").build());

            assertThat(map.truncationReason().orElse("")).contains("time ran out");
        }
        assertThat(site.requestedUrls()).doesNotContain(HOME + "next");
    }

    /** Gives one crawler a new call for each run, as site search does. */
    private static final class ResumingMapper implements SiteMapper {
        final List<String> pages = new ArrayList<>();
        Crawler.Survey crawler;
        Duration time;
        boolean opensByRobots = true;

        @Override
        public String name() {
            return "resuming";
        }

        @Override
        public SiteMap map(URI url, MapOptions options, Call call) {
            if (crawler == null) {
                crawler = call.crawler().open(url, options.limit(), opensByRobots);
            }
            Optional<String> cut = call.crawler()
                    .run(
                            crawler,
                            time,
                            visit -> visit.content()
                                    .ifPresent(
                                            page -> pages.add(visit.link().url().getPath())));
            return cut.isEmpty() ? SiteMap.of(url, List.of(), false) : SiteMap.partial(url, List.of(), cut.get());
        }
    }
}

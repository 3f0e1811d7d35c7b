package dev.webctx.internal.crawl;

import dev.webctx.api.CrawlOptions;
import dev.webctx.api.ReadOptions;
import java.time.Duration;

/** What a crawl was asked to do. */
record CrawlPlan(Purpose purpose, CrawlOptions options, KnownPages known) {
    private static final Duration SURVEY_PAGE_TIMEOUT = Duration.ofSeconds(15);

    static CrawlPlan survey(Purpose purpose, int limit) {
        ReadOptions textOnly = ReadOptions.builder()
                .links(false)
                .images(false)
                .timeout(SURVEY_PAGE_TIMEOUT)
                .build();
        CrawlOptions options =
                CrawlOptions.builder().limit(limit).readOptions(textOnly).build();
        return new CrawlPlan(purpose, options, KnownPages.NONE);
    }

    /**
     * Returns whether the crawl runs against a deadline, with tight limits on each page. Its result must not depend on which
     * reply comes first, so a page that several URLs redirect to may be downloaded again.
     */
    boolean isSurvey() {
        return purpose == Purpose.MAP || purpose == Purpose.SEARCH;
    }
}

package dev.webctx.site.internal.crawl;

import dev.webctx.api.CrawlOptions;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.SiteLink;
import dev.webctx.spi.Call;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Visits a site's pages: the first page, then the seeds, then breadth first by links, as robots.txt allows. It keeps its
 * place between runs, so a crawl that ran out of time can go on in a later call. One run at a time.
 */
public final class Crawler {
    private static final Duration SURVEY_PAGE_TIMEOUT = Duration.ofSeconds(15);

    private final CrawlState state;

    private Crawler(Site site, CrawlMode mode, CrawlOptions options, StoredPages stored) {
        state = new CrawlState(site, mode, options, stored);
    }

    /** Returns a crawler for a map or a search, which visits up to {@code limit} pages in a stable order. */
    public static Crawler forSurvey(Site site, int limit) {
        CrawlOptions options = CrawlOptions.builder()
                .limit(limit)
                .readOptions(ReadOptions.builder().timeout(SURVEY_PAGE_TIMEOUT).build())
                .build();
        return new Crawler(site, CrawlMode.SURVEY, options, StoredPages.NONE);
    }

    /** Returns a crawler that downloads each page once, and asks for the stored pages whether or not they are linked. */
    public static Crawler forDownload(Site site, CrawlOptions options, StoredPages stored) {
        return new Crawler(site, CrawlMode.DOWNLOAD, options, stored);
    }

    /** Returns whether the include and exclude patterns allow a URL. */
    public boolean wants(URI url) {
        return state.patterns().allow(url);
    }

    /** Queues a page that a sitemap or llms.txt lists, with its {@code lastmod} or the empty string. */
    public void seed(SiteLink page, String lastmod) {
        state.seed(page, lastmod);
    }

    /** Returns the {@code lastmod} that a page was seeded with, or the empty string. */
    public String lastmod(URI url) {
        return state.lastmod(PageUrls.key(url));
    }

    /** Counts a page toward the limit, and keeps it from being visited. */
    public void countWithoutVisit(SiteLink page) {
        state.countWithoutVisit(PageUrls.key(page.url()));
    }

    /**
     * Crawls for at most the given time. A later run goes on from there, and tries the pages that failed temporarily
     * again.
     *
     * @return why pages may be missing, in one line, or nothing if the crawl is complete
     */
    public <T> Optional<String> run(CrawlVisitor<T> visitor, Duration time, Call call) {
        return new CrawlPass<>(state, visitor, call).run(time);
    }

    /** Returns whether another run could visit more pages. */
    public boolean canResume() {
        return state.canResume();
    }

    /** Returns the URLs that have been found and not visited, in the crawl's order, with their links' text as title. */
    public List<SiteLink> unvisited() {
        return state.frontier().waiting().stream().map(CrawlJob::link).toList();
    }
}

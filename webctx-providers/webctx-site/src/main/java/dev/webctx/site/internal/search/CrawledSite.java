package dev.webctx.site.internal.search;

import static java.util.Objects.requireNonNull;

import dev.webctx.api.Reason;
import dev.webctx.api.SiteLink;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.url.PageUrls;
import dev.webctx.ranking.MemoryIndex;
import dev.webctx.ranking.PageAnalyzer;
import dev.webctx.site.internal.TimeShares;
import dev.webctx.spi.Call;
import dev.webctx.spi.Crawler;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The pages of a site that has no search index, as far as searches have crawled it. Each run adds an index of its own.
 *
 * <p>Thread-safe. One search at a time runs the crawl, under {@code running}, which guards every change to a
 * field. The others do not wait: they search the last snapshot, which is immutable. A run publishes its pages
 * however it ends, since the crawler will not visit them again.
 */
final class CrawledSite implements ExpiringCache.Value {
    private static final Duration LIFETIME_WITHOUT_A_LIST = Duration.ofMinutes(10);
    private static final int MAX_PAGES = 5_000;
    private static final Duration LONGEST_RUN = Duration.ofSeconds(20);
    private static final int MAX_RUNS_WITH_NO_PAGE = 2;
    private static final int WAITING_URL_BYTES = 300;
    private static final int FIRST_PAGE_COPIES = 3;

    private final long maxBytes;
    private final long firstPageBytes;

    private final Lock running = new ReentrantLock();
    private final List<MemoryIndex> visited = new ArrayList<>();
    // The pages whose text could not be had, by their keys.
    private final Map<String, SiteLink> unread = new LinkedHashMap<>();
    private volatile Crawler.@Nullable Survey crawler;
    private volatile boolean missesAList;
    private int runsWithNoPage;
    private boolean full;
    private volatile Snapshot snapshot = new Snapshot(List.of(), null, 0, System.nanoTime());

    /**
     * What can be searched after a run.
     *
     * @param gap why that is not the whole site, as words that follow the site's name, or null if it is
     */
    record Snapshot(List<MemoryIndex> indexes, @Nullable String gap, long bytes, long takenAtNanos) {}

    private CrawledSite(Crawler.Survey survey, long maxBytes) {
        this.maxBytes = maxBytes;
        this.firstPageBytes = (long) FIRST_PAGE_COPIES
                * survey.first().download().map(first -> first.body().length).orElse(0);
        this.crawler = survey;
    }

    /**
     * Starts the crawl, and runs it for a part of the call's time.
     *
     * @throws WebContextException the first page's failure, if no page is found
     */
    static CrawledSite start(URI url, long maxBytes, Call call) {
        Crawler.Survey survey = call.crawler().open(url, MAX_PAGES, true);
        CrawledSite crawled = new CrawledSite(survey, maxBytes);
        crawled.resume(System.nanoTime(), call);
        if (crawled.snapshot.indexes.isEmpty() && survey.first().problem().isPresent()) {
            throw survey.first().problem().get();
        }
        return crawled;
    }

    Snapshot snapshot() {
        return snapshot;
    }

    @Override
    public long bytes() {
        return snapshot.bytes;
    }

    /** Only a new crawl would try again a sitemap that went unread. */
    @Override
    public Duration lifetime() {
        return missesAList ? LIFETIME_WITHOUT_A_LIST : LIFETIME;
    }

    /** Returns whether the crawl is neither over nor has run since the search began. */
    boolean canResume(long searchStartNanos) {
        return crawler != null && searchStartNanos - snapshot.takenAtNanos >= 0;
    }

    /** Goes on with the crawl if it {@linkplain #canResume can be resumed} and is not running. */
    void resume(long searchStartNanos, Call call) {
        if (!running.tryLock()) {
            return;
        }
        try {
            if (canResume(searchStartNanos)) {
                run(requireNonNull(crawler), call);
            }
        } finally {
            running.unlock();
        }
    }

    private void run(Crawler.Survey current, Call call) {
        SitePages read = new SitePages(new PageAnalyzer());
        String cut = "The last search was cancelled";
        try {
            Duration time = Collections.min(List.of(LONGEST_RUN, TimeShares.forOneStage(call)));
            cut = call.crawler().run(current, time, visit -> take(visit, read)).orElse(null);
            missesAList = current.unreadList().isPresent();
        } finally {
            MemoryIndex pages = read.build();
            if (!pages.urls().isEmpty()) {
                visited.add(pages);
            }
            // A page that always times out must not slow down every search.
            runsWithNoPage = pages.urls().isEmpty() ? runsWithNoPage + 1 : 0;
            if (!current.canResume() || full || runsWithNoPage == MAX_RUNS_WITH_NO_PAGE) {
                crawler = null;
            }
            publish(current.unvisited(), full ? "Its text does not fit in memory" : cut, call);
        }
    }

    /** Once the memory is spent, only titles are kept. */
    private void take(Crawler.Visit visit, SitePages read) {
        SiteLink link = visit.link();
        Reason reason = visit.problem().map(WebContextException::reason).orElse(null);
        // A page that is empty, or only frames others, hides no text.
        if (visit.exists() && reason != null && reason != Reason.EMPTY && reason != Reason.REFUSED) {
            unread.put(PageUrls.key(link.url()), link);
            return;
        }
        unread.remove(PageUrls.key(link.url()));
        if (visit.exists()) {
            full = snapshot.bytes + read.bytes() >= maxBytes;
            visit.content().filter(page -> !full).ifPresentOrElse(read::add, () -> read.add(link));
        }
    }

    private void publish(List<SiteLink> unvisited, @Nullable String cut, Call call) {
        List<MemoryIndex> indexes = new ArrayList<>(visited);
        if (!unvisited.isEmpty() || !unread.isEmpty()) {
            // Indexing thousands of links must not take the time that is left for searching the pages.
            Duration reserve = call.remaining().dividedBy(2);
            SitePages links = new SitePages(new PageAnalyzer());
            Stream.concat(unread.values().stream(), unvisited.stream())
                    .limit(MAX_PAGES)
                    .takeWhile(link -> call.remaining().compareTo(reserve) > 0)
                    .forEach(links::add);
            indexes.add(links.build());
        }
        long bytes = indexes.stream().mapToLong(MemoryIndex::bytes).sum()
                + (crawler == null ? 0 : firstPageBytes + (long) WAITING_URL_BYTES * unvisited.size());
        snapshot = new Snapshot(List.copyOf(indexes), gap(cut), bytes, System.nanoTime());
    }

    private @Nullable String gap(@Nullable String cut) {
        String reason = cut;
        if (reason == null && !unread.isEmpty()) {
            reason = count(unread.size()) + " could not be read";
        }
        if (reason == null) {
            return null;
        }
        int pages = visited.stream().mapToInt(index -> index.urls().size()).sum();
        return "was searched only in part (" + count(pages) + " read). " + reason
                + (crawler == null ? "" : ". The next search in this process goes on with the crawl");
    }

    private static String count(int pages) {
        return pages + (pages == 1 ? " page" : " pages");
    }
}

package dev.webctx.site.internal.crawl;

import dev.webctx.api.CrawlOptions;
import dev.webctx.api.SiteLink;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that a crawl remembers from one run to the next. It holds URLs, and no page but the first. Only the crawl's own
 * thread changes it.
 */
final class CrawlState {
    private final Site site;
    private final CrawlMode mode;
    private final CrawlOptions options;
    private final StoredPages stored;
    private final UrlPatterns patterns;
    private final Frontier frontier;
    private final PageClaims claims;
    private final Map<String, String> lastmods = new HashMap<>();
    private final Map<String, URI> storedNotQueued = new LinkedHashMap<>();
    private final Map<CrawlJob, String> canonicalByJob = new LinkedHashMap<>();
    private final List<CrawlJob> failedTemporarily = new ArrayList<>();
    private @Nullable CrawlJob firstJob;
    private int pages;

    CrawlState(Site site, CrawlMode mode, CrawlOptions options, StoredPages stored) {
        this.site = site;
        this.mode = mode;
        this.options = options;
        this.stored = stored;
        this.patterns = new UrlPatterns(options);
        this.frontier =
                new Frontier(site.folder(), options.limit(), options.maxDepth().orElse(Integer.MAX_VALUE));
        this.claims = new PageClaims(mode);
        stored.urls().forEach(url -> storedNotQueued.put(PageUrls.key(url), url));
        PageVisit visit = site.firstVisit();
        CrawlJob first = spelledAsStored(CrawlJob.of(visit.isPage() ? visit.link() : SiteLink.of(site.askedUrl()), 0));
        frontier.markSeen(first.key());
        storedNotQueued.remove(first.key());
        // A map always starts with the page that was asked for.
        firstJob = mode == CrawlMode.SURVEY ? first.ignoringCanonical() : first;
    }

    Site site() {
        return site;
    }

    CrawlMode mode() {
        return mode;
    }

    CrawlOptions options() {
        return options;
    }

    StoredPages stored() {
        return stored;
    }

    UrlPatterns patterns() {
        return patterns;
    }

    Frontier frontier() {
        return frontier;
    }

    PageClaims claims() {
        return claims;
    }

    /** Returns the job of the first page, which has been fetched already, to the first run only. */
    @Nullable
    CrawlJob takeFirstJob() {
        CrawlJob job = firstJob;
        firstJob = null;
        return job;
    }

    void seed(SiteLink page, String lastmod) {
        CrawlJob job = CrawlJob.of(page, 1);
        if (!lastmod.isEmpty()) {
            lastmods.putIfAbsent(job.key(), lastmod);
        }
        if (mode == CrawlMode.DOWNLOAD || site.rules().allows(page.url())) {
            queue(job, true);
        }
    }

    String lastmod(String key) {
        return lastmods.getOrDefault(key, "");
    }

    void queue(CrawlJob job, boolean listed) {
        frontier.add(spelledAsStored(job), listed || stored.contains(job.key()));
        if (frontier.hasSeen(job.key())) {
            storedNotQueued.remove(job.key());
        }
    }

    int storedNotQueued() {
        return storedNotQueued.size();
    }

    /** Queues the stored pages that no link has led to. Under a depth limit, their links are not followed. */
    void queueRemainingStored() {
        int depth = options.maxDepth().orElse(1);
        for (URI url : List.copyOf(storedNotQueued.values())) {
            queue(CrawlJob.of(SiteLink.of(url), depth), true);
        }
    }

    void countWithoutVisit(String key) {
        frontier.markSeen(key);
        pages += claims.accept(key) ? 1 : 0;
    }

    void countPage() {
        pages++;
    }

    /** Returns how many more pages the limit allows. */
    int room() {
        return Math.max(0, options.limit() - pages);
    }

    /** Notes a page that was left out for its canonical URL. */
    void awaitCanonical(CrawlJob job, String canonicalKey) {
        canonicalByJob.put(job, canonicalKey);
    }

    /** Queues each page again whose canonical URL gave no page, and returns those whose canonical URL did. */
    List<CrawlJob> settleCanonicals() {
        List<CrawlJob> duplicates = new ArrayList<>();
        List<CrawlJob> originals = new ArrayList<>();
        canonicalByJob.forEach((job, canonical) -> {
            if (claims.isAccepted(canonical)) {
                duplicates.add(job);
            } else {
                originals.add(job.ignoringCanonical());
            }
        });
        canonicalByJob.clear();
        frontier.putBack(originals);
        return duplicates;
    }

    void retryInNextRun(CrawlJob job) {
        failedTemporarily.add(job);
    }

    List<CrawlJob> takeRetries() {
        List<CrawlJob> jobs = List.copyOf(failedTemporarily);
        failedTemporarily.clear();
        return jobs;
    }

    /** Returns how many URLs are waiting, without those that a run has taken. */
    int pending() {
        return frontier.size() + storedNotQueued.size();
    }

    boolean canResume() {
        return room() > 0 && pending() + failedTemporarily.size() + canonicalByJob.size() > 0;
    }

    private CrawlJob spelledAsStored(CrawlJob job) {
        URI url = stored.url(job.key());
        return url == null ? job : new CrawlJob(SiteLink.of(url), job.key(), job.depth(), false);
    }
}

package dev.webctx.internal.crawl;

import dev.webctx.api.CrawlOptions;
import dev.webctx.api.SiteLink;
import dev.webctx.spi.Crawler;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * All that a crawl remembers from one run to the next. It holds URLs, and no page but the first. Only the crawl's own
 * thread changes it, but for the parts that are thread-safe and {@link #duplicates} and {@link #markdownCopies},
 * which {@link Handover} guards. Pages and jobs are named by their keys.
 */
final class CrawlState implements Crawler.Survey {
    final Site site;
    final CrawlPlan plan;
    final UrlPatterns patterns;
    final Frontier frontier;
    final ListedPages listed;
    final Duplicates duplicates;
    final SkippedUrls skipped;
    final BinaryNames fileNames = new BinaryNames();
    final MarkdownCopies markdownCopies = new MarkdownCopies();

    // The pages that have been handed over.
    final Set<String> accepted = ConcurrentHashMap.newKeySet();
    // The pages that a map has counted on a sitemap's word.
    final Set<String> countedWithoutVisit = new HashSet<>();
    // The next run tries these again.
    final List<CrawlJob> failedTemporarily = new ArrayList<>();
    final Map<String, URI> storedNotQueued;
    // The pages that count toward the limit.
    int pages;

    private final Map<String, String> jobByPage = new ConcurrentHashMap<>();
    private @Nullable CrawlJob firstJob;
    private boolean hasReadLists;

    /** Asks for the site's first page, and for nothing else yet. */
    CrawlState(URI url, CrawlPlan plan, boolean obeyRobots, SkippedUrls skipped, CrawlCall crawl) {
        CrawlOptions options = plan.options();
        this.site = new Site(url, plan, obeyRobots, crawl);
        this.plan = plan;
        this.skipped = skipped;
        this.patterns = new UrlPatterns(options);
        this.frontier = new Frontier(
                site.area.folder(), options.limit(), options.maxDepth().orElse(Integer.MAX_VALUE));
        this.listed = new ListedPages(plan);
        this.duplicates = new Duplicates(plan.purpose());
        this.storedNotQueued = new LinkedHashMap<>(plan.known().byKey());

        URI start = site.first.links() != null ? site.first.url() : site.asked;
        CrawlJob first = spelledAsStored(CrawlJob.of(start, 0));
        frontier.markSeen(first.key());
        storedNotQueued.remove(first.key());
        // A survey always starts with the page that was asked for.
        firstJob = plan.isSurvey() ? first.ignoringCanonical() : first;
    }

    /** Reads and queues the pages that the site lists, unless an earlier call has. */
    void readLists(CrawlCall crawl) {
        if (hasReadLists) {
            return;
        }
        hasReadLists = true;
        listed.read(this, crawl);
        for (SiteLink page : listed.pages.links()) {
            CrawlJob job = CrawlJob.of(page, 1);
            if (plan.purpose() == Purpose.MAP && listed.vouchesFor(job.key()) && !frontier.hasSeen(job.key())) {
                frontier.markSeen(job.key());
                countedWithoutVisit.add(job.key());
                pages++;
            } else if (!plan.isSurvey() || site.rules(page.url(), crawl).allows(page.url())) {
                queue(job, true);
            }
        }
    }

    /**
     * Returns whether a job may download a page that several URLs may lead to. A job that is run again keeps what it has
     * claimed. Thread-safe.
     */
    boolean claim(String page, String job) {
        return plan.isSurvey()
                ? !accepted.contains(page)
                : jobByPage.computeIfAbsent(page, unclaimed -> job).equals(job);
    }

    boolean isStored(CrawlJob job) {
        return plan.known().contains(job.key());
    }

    /** Returns the job of the first page, which has been fetched already, to the first run only. */
    @Nullable
    CrawlJob takeFirstJob() {
        CrawlJob job = firstJob;
        firstJob = null;
        return job;
    }

    void queue(CrawlJob job, boolean isListed) {
        frontier.add(spelledAsStored(job), isListed || isStored(job));
        if (frontier.hasSeen(job.key())) {
            storedNotQueued.remove(job.key());
            skipped.remove(job.key());
        }
    }

    /** Has a map visit a page of a sitemap after all, since only its text tells whether another URL is the same page. */
    void visitAfterAll(CrawlJob job) {
        if (countedWithoutVisit.remove(job.key())) {
            pages--;
            frontier.putBack(List.of(job));
        }
    }

    /** Queues the stored pages that no link has led to. Under a depth limit, their links are not followed. */
    void queueRemainingStored() {
        int depth = plan.options().maxDepth().orElse(1);
        for (URI url : List.copyOf(storedNotQueued.values())) {
            queue(CrawlJob.of(url, depth), true);
        }
    }

    /** Returns how many more pages the limit allows. */
    int room() {
        return Math.max(0, plan.options().limit() - pages);
    }

    /** Returns how many URLs are waiting, without those that a run has taken. */
    int pending() {
        return frontier.size() + storedNotQueued.size();
    }

    @Override
    public URI url() {
        return site.url;
    }

    @Override
    public List<URI> folders() {
        return site.folders();
    }

    @Override
    public Crawler.Visit first() {
        return site.first;
    }

    @Override
    public boolean canResume() {
        return firstJob != null || (room() > 0 && (pending() + failedTemporarily.size() > 0 || duplicates.hasPutOff()));
    }

    @Override
    public List<SiteLink> unvisited() {
        return frontier.waiting();
    }

    @Override
    public Optional<String> unreadList() {
        return listed.gap();
    }

    private CrawlJob spelledAsStored(CrawlJob job) {
        URI url = plan.known().url(job.key());
        return url == null ? job : new CrawlJob(SiteLink.of(url), job.key(), job.depth(), 0, false);
    }
}

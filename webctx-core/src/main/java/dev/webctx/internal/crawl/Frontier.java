package dev.webctx.internal.crawl;

import static java.util.Comparator.comparingLong;

import dev.webctx.api.SiteLink;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * The URLs that a crawl has found and not yet visited, each once. Ordinary links are ready at once, which makes the crawl
 * breadth first. Those that a {@link TrapScorer} suspects are deferred, and released in batches only when nothing else
 * is left, so the order does not depend on how fast pages arrive.
 *
 * <p>Only {@link #hasSeen} may be called from other threads.
 */
final class Frontier {
    private static final int HARMLESS_SCORE = 20;
    private static final int MAX_BATCH = 256;
    private static final int SPARE_LINKS = 1000;
    private static final int LINKS_PER_PAGE = 10;

    private static final Comparator<Deferred> LEAST_SUSPECT_FIRST =
            comparingLong(Deferred::score).thenComparingLong(later -> later.job.position());

    // Whether a link was dropped because there were too many.
    boolean overflowed;

    private final Set<String> seen = ConcurrentHashMap.newKeySet();
    private final Set<String> tooDeep = new HashSet<>();
    private final List<CrawlJob> ready = new ArrayList<>();
    private final Queue<Deferred> deferred = new PriorityQueue<>(LEAST_SUSPECT_FIRST);
    private final TrapScorer scorer;
    private final int maxDepth;
    private final long maxGroupSize;
    private final long maxLinks;
    private long linksAdded;

    private record Deferred(CrawlJob job, long score) {}

    /** The page limit bounds how many links are worth remembering. */
    Frontier(URI root, int pageLimit, int maxDepth) {
        this.scorer = new TrapScorer(root);
        this.maxDepth = maxDepth;
        this.maxGroupSize = 2L * pageLimit + SPARE_LINKS;
        this.maxLinks = LINKS_PER_PAGE * maxGroupSize;
    }

    boolean hasSeen(String key) {
        return seen.contains(key);
    }

    /** Keeps a URL from being queued. */
    void markSeen(String key) {
        seen.add(key);
    }

    /** Adds a URL, unless it has been seen. One that is known to be a page, as a sitemap's are, is never deferred. */
    void add(CrawlJob job, boolean knownToBePage) {
        if (seen.contains(job.key())) {
            return;
        }
        if (!knownToBePage && linksAdded >= maxLinks) {
            overflowed = true;
            return;
        }
        if (job.depth() > maxDepth) {
            if (tooDeep.size() < SPARE_LINKS) {
                tooDeep.add(job.key());
            }
            return;
        }
        TrapScorer.Group group = scorer.add(job.url());
        if (knownToBePage || group.score() <= HARMLESS_SCORE) {
            ready.add(job.at(linksAdded));
        } else if (group.size() <= maxGroupSize) {
            deferred.add(new Deferred(job.at(linksAdded), group.score()));
        } else {
            overflowed = true;
            return;
        }
        seen.add(job.key());
        linksAdded++;
    }

    /** Puts jobs that were taken back in front. */
    void putBack(Collection<CrawlJob> jobs) {
        ready.addAll(0, jobs);
    }

    List<CrawlJob> takeReady() {
        List<CrawlJob> jobs = List.copyOf(ready);
        ready.clear();
        return jobs;
    }

    /** Makes the least suspect of the deferred URLs ready. Batches grow with the score, so a large set is not slow. */
    void releaseDeferred() {
        long highest = deferred.isEmpty() ? 0 : deferred.element().score * 5 / 4 + HARMLESS_SCORE;
        while (!deferred.isEmpty() && deferred.element().score <= highest && ready.size() < MAX_BATCH) {
            ready.add(deferred.remove().job);
        }
    }

    int size() {
        return ready.size() + deferred.size();
    }

    /** Returns the links of the waiting jobs in the order in which they would be visited. */
    List<SiteLink> waiting() {
        Stream<CrawlJob> later = deferred.stream().sorted(LEAST_SUSPECT_FIRST).map(Deferred::job);
        return Stream.concat(ready.stream(), later).map(CrawlJob::link).toList();
    }

    /** Returns whether a URL was left out for its depth, and has not been reached by a shorter way. */
    boolean hasCutDepth() {
        return !seen.containsAll(tooDeep);
    }
}

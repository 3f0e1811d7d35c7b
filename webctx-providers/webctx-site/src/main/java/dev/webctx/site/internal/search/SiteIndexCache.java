package dev.webctx.site.internal.search;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.webctx.api.WebContextException;
import dev.webctx.kit.url.SiteArea;
import dev.webctx.site.internal.TimeShares;
import dev.webctx.spi.Call;
import java.net.URI;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/** Loads what site search needs of a site, and keeps it for later searches within a bound on memory. Thread-safe. */
public final class SiteIndexCache {
    /** The bound for all that is kept, and for the indexes of one search. */
    static final long MAX_BYTES = Math.min(192L << 20, Runtime.getRuntime().maxMemory() / 4);

    private static final long BYTES_FOR_ONE = MAX_BYTES * 2 / 3;
    private static final long LOCATION_BYTES = 2L << 20;
    private final ExpiringCache<URI, IndexLocations> locations = new ExpiringCache<>(LOCATION_BYTES);
    private final ExpiringCache<ManualsKey, ManualFinder.Result> manuals = new ExpiringCache<>(LOCATION_BYTES);
    // Files and crawls share one bound, and so one cache.
    private final ExpiringCache<Record, ExpiringCache.Value> indexes = new ExpiringCache<>(MAX_BYTES);

    /** What is found by links depends on the scope, if that leaves out a part of the site. */
    private record CrawlKey(URI site, boolean wholeArea) {}

    private record ManualsKey(CrawlKey crawl, boolean anyLinks) {}

    IndexLocations locations(URI site, Call call) {
        return locations.get(site, call, () -> IndexLocations.find(site, call));
    }

    ManualFinder.Result manuals(URI site, boolean anyLinks, Call call, Supplier<ManualFinder.Result> finder) {
        return manuals.get(new ManualsKey(crawlKey(site, call), anyLinks), call, finder);
    }

    IndexFile.Loaded file(IndexFile file, Call call) {
        return (IndexFile.Loaded) indexes.get(file, call, () -> file.load(BYTES_FOR_ONE, call));
    }

    /** Returns whether a crawl of the site has begun. */
    boolean hasCrawl(URI site, Call call) {
        return indexes.contains(crawlKey(site, call), call);
    }

    /** Starts the site's crawl or goes on with it, and returns what it has so far. */
    CrawledSite.Snapshot crawl(URI site, Call call) {
        long start = System.nanoTime();
        CrawlKey key = crawlKey(site, call);
        CrawledSite crawled = (CrawledSite) indexes.get(key, call, () -> CrawledSite.start(site, BYTES_FOR_ONE, call));
        Runnable resume = () -> {
            try {
                crawled.resume(start, call);
            } finally {
                indexes.weighAgain(key, call);
            }
        };
        if (crawled.canResume(start)) {
            runAndWait(resume, call);
        }
        return crawled.snapshot();
    }

    /**
     * Waits for a run of a crawl only while there is still time to search. A run can be late, as when it indexes a very
     * large page. The search then answers from the earlier runs, and the next one has this run's pages too.
     */
    private static void runAndWait(Runnable run, Call call) {
        FutureTask<Void> task = new FutureTask<>(run, null);
        call.executor().execute(task);
        try {
            task.get(TimeShares.forLastStage(call).toNanos(), NANOSECONDS);
        } catch (TimeoutException late) {
            // The end of the call interrupts the run.
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException thrown) {
            throw thrown.getCause() instanceof WebContextException failure
                    ? failure
                    : new IllegalStateException(thrown.getCause());
        }
    }

    private static CrawlKey crawlKey(URI site, Call call) {
        return new CrawlKey(site, call.isInScope(SiteArea.under(site).folder()));
    }
}

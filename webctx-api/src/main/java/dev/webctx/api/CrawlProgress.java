package dev.webctx.api;

/** How far a {@link Crawl} had come at one moment. Immutable and thread-safe. */
public final class CrawlProgress {
    private final int pages;
    private final int failed;
    private final int skipped;
    private final int pending;

    private CrawlProgress(int pages, int failed, int skipped, int pending) {
        this.pages = pages;
        this.failed = failed;
        this.skipped = skipped;
        this.pending = pending;
    }

    /** Returns a progress with these counts. */
    public static CrawlProgress of(int pages, int failed, int skipped, int pending) {
        return new CrawlProgress(pages, failed, skipped, pending);
    }

    /** Returns how many pages have been handed over. */
    public int pages() {
        return pages;
    }

    /** Returns how many failures have been handed over. */
    public int failed() {
        return failed;
    }

    /** Returns how many URLs gave no result, because of robots.txt, {@code noindex} or a redirect out of the site. */
    public int skipped() {
        return skipped;
    }

    /** Returns how many URLs have been found and are still to be visited. It grows as links are found. */
    public int pending() {
        return pending;
    }

    @Override
    public String toString() {
        return pages + " read, " + failed + " failed, " + skipped + " skipped, " + pending + " pending";
    }
}

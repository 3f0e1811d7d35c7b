package dev.webctx.site.internal.crawl;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Decides which job gets a page that several URLs lead to. Pages and jobs are named by their keys. Thread-safe. */
final class PageClaims {
    private final CrawlMode mode;
    private final Map<String, String> jobByPage = new ConcurrentHashMap<>();
    private final Set<String> accepted = ConcurrentHashMap.newKeySet();

    PageClaims(CrawlMode mode) {
        this.mode = mode;
    }

    /** Returns whether the job may download the page. A job that is run again keeps what it has claimed. */
    boolean claim(String page, String job) {
        if (mode == CrawlMode.SURVEY) {
            return !accepted.contains(page);
        }
        return jobByPage.computeIfAbsent(page, unclaimed -> job).equals(job);
    }

    /** Notes that a page has been handed over, and returns false if that has happened before. */
    boolean accept(String page) {
        return accepted.add(page);
    }

    boolean isAccepted(String page) {
        return accepted.contains(page);
    }
}

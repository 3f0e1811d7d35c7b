package dev.webctx.internal.crawl;

import dev.webctx.api.SiteLink;
import dev.webctx.kit.url.PageUrls;
import java.net.URI;

/**
 * A URL to visit.
 *
 * @param link its title is the text of the link that led here
 * @param key see {@link PageUrls#key}
 * @param position how many URLs were found before it
 * @param ignoresCanonical whether the canonical URL that the page names has turned out not to have its text
 */
record CrawlJob(SiteLink link, String key, int depth, long position, boolean ignoresCanonical) {
    static CrawlJob of(SiteLink link, int depth) {
        return new CrawlJob(link, PageUrls.key(link.url()), depth, 0, false);
    }

    static CrawlJob of(URI url, int depth) {
        return of(SiteLink.of(url), depth);
    }

    URI url() {
        return link.url();
    }

    CrawlJob at(long place) {
        return new CrawlJob(link, key, depth, place, ignoresCanonical);
    }

    CrawlJob ignoringCanonical() {
        return new CrawlJob(link, key, depth, position, true);
    }
}

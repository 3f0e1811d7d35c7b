package dev.webctx.site.internal.crawl;

import dev.webctx.api.SiteLink;
import java.net.URI;

/**
 * A URL to visit.
 *
 * @param link its title is the text of the link that led here
 * @param key see {@link PageUrls#key}
 * @param ignoresCanonical whether the canonical URL that the page names has turned out to be no page
 */
record CrawlJob(SiteLink link, String key, int depth, boolean ignoresCanonical) {
    static CrawlJob of(SiteLink link, int depth) {
        return new CrawlJob(link, PageUrls.key(link.url()), depth, false);
    }

    URI url() {
        return link.url();
    }

    CrawlJob ignoringCanonical() {
        return new CrawlJob(link, key, depth, true);
    }
}

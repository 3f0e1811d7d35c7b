package dev.webctx.internal.crawl;

import java.net.URI;
import java.util.List;

/**
 * What a store keeps about a page, so that the next crawl can do without its body. Absent texts are empty.
 *
 * @param textDigest of its title and main text, by which a duplicate is known
 * @param current whether an interrupted run has already confirmed the page, so that it needs no request
 */
public record KnownPage(
        String etag, String lastModified, String sitemapLastmod, String textDigest, List<URI> links, boolean current) {
    /** Returns what makes the next crawl download the page. */
    public KnownPage withoutValidators() {
        return new KnownPage("", "", "", textDigest, links, false);
    }
}

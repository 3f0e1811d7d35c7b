package dev.webctx.site;

import dev.webctx.api.MapOptions;
import dev.webctx.api.Reason;
import dev.webctx.api.SiteMap;
import dev.webctx.site.internal.map.Crawler;
import dev.webctx.site.internal.map.Listing;
import dev.webctx.site.internal.map.PublishedPages;
import dev.webctx.site.internal.map.Site;
import dev.webctx.spi.Call;
import dev.webctx.spi.SiteMapper;
import java.net.URI;
import java.util.List;

/**
 * Maps a site from its sitemaps and llms.txt, and where these list nothing, by a crawl that obeys robots.txt. Its name
 * is {@code site}. It needs no setup and is thread-safe.
 *
 * <p>At the limit or the deadline it gives what it has found as a truncated map. If it finds no page at all, it fails
 * with the reason that the first page gave, which is {@link Reason#REFUSED} where robots.txt forbids it.
 */
public final class KeylessMapper implements SiteMapper {
    /** Creates the mapper. */
    public KeylessMapper() {}

    @Override
    public String name() {
        return "site";
    }

    @Override
    public int order() {
        return 10;
    }

    @Override
    public SiteMap map(URI url, MapOptions options, Call call) {
        Site site = Site.open(url, call);
        Listing listing = PublishedPages.of(site, options.limit(), call);
        if (!listing.hasOverflowed() && !site.isCoveredBy(listing.links())) {
            listing.addAll(Crawler.ofLinks(site, options.limit(), call).crawl(List.of(), call.remaining()));
        }
        if (listing.links().isEmpty() && site.failure().isPresent()) {
            throw site.failure().get();
        }
        return SiteMap.of(site.url(), listing.links(), listing.isTruncated());
    }
}

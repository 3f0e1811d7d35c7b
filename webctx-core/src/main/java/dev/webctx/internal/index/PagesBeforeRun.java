package dev.webctx.internal.index;

import dev.webctx.internal.crawl.KnownPage;
import dev.webctx.internal.index.state.PageState;
import dev.webctx.internal.index.state.SiteState;
import java.net.URI;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Says what may spare each of a site's stored pages its download. Thread-safe.
 *
 * @param site as it was when the crawl began
 * @param force whether nothing may
 */
record PagesBeforeRun(IndexServices services, SiteAccess.Caller caller, SiteState site, boolean force) {
    // After longer than this, what an interrupted run confirmed is worth asking about again.
    private static final Duration MAX_RESUME_AGE = Duration.ofDays(1);
    // Many sitemaps keep their dates when a page changes.
    private static final Duration MAX_TRUST_IN_LASTMOD = Duration.ofDays(7);

    @Nullable
    KnownPage find(URI url) {
        PageState state = services.store().pageState(site, url);
        if (state == null) {
            return null;
        }
        KnownPage known = state.crawled();
        // A validator confirms the response, not a conversion of it with other options.
        boolean convertedAlike = state.conversion().equals(site.source().conversion());
        // A date is the same for every account, as a tag may be, and so neither shows that this one gets the same text.
        if (force || !convertedAlike || !caller.owns(site, state.retrieval().account())) {
            return known.withoutValidators();
        }
        boolean mayRest = !state.withheld();
        Duration age = Duration.between(state.retrieval().at(), services.now());
        return new KnownPage(
                known.etag(),
                known.lastModified(),
                mayRest && age.compareTo(MAX_TRUST_IN_LASTMOD) < 0 ? known.sitemapLastmod() : "",
                known.textDigest(),
                known.links(),
                mayRest && state.retrieval().run() == site.progress().run() && age.compareTo(MAX_RESUME_AGE) < 0);
    }
}

package dev.webctx.site;

import dev.webctx.api.SearchOptions;
import dev.webctx.site.internal.search.SiteIndexCache;
import dev.webctx.site.internal.search.SiteSearch;
import dev.webctx.spi.Call;
import dev.webctx.spi.SearchHit;
import dev.webctx.spi.SearchProvider;
import java.util.List;

/**
 * Searches the named sites by what they publish: Sphinx, MkDocs or Javadoc indexes, else llms.txt, else, if {@link
 * SearchOptions#crawlSites()} allows it, their pages. Its name is {@code site}. It needs no setup and is thread-safe.
 *
 * <p>Each page gives one hit, which points to its best anchor. An index is loaded once and kept for 30 minutes; all
 * indexes together take at most a quarter of the heap. A site that offers nothing gives no hits, and the search fails
 * only if no site answers. Whatever was not searched is named in the results' notes.
 */
public final class KeylessSearch implements SearchProvider {
    private final SiteIndexCache cache = new SiteIndexCache();

    /** Creates the provider, which knows no site yet. */
    public KeylessSearch() {}

    @Override
    public String name() {
        return "site";
    }

    @Override
    public boolean searchesSitesDirectly() {
        return true;
    }

    @Override
    public List<SearchHit> search(String query, SearchOptions options, Call call) {
        return new SiteSearch(cache, query, options, call).hits();
    }
}

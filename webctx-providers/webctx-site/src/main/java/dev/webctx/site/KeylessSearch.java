package dev.webctx.site;

import dev.webctx.api.SearchOptions;
import dev.webctx.common.url.Urls;
import dev.webctx.site.internal.index.Query;
import dev.webctx.site.internal.search.SeveralSites;
import dev.webctx.site.internal.search.SiteIndexes;
import dev.webctx.spi.Call;
import dev.webctx.spi.SearchHit;
import dev.webctx.spi.SearchProvider;
import java.net.URI;
import java.util.List;

/**
 * Searches the named sites by what they publish: a Sphinx or MkDocs search index, else llms.txt, else, if {@link
 * SearchOptions#crawlSites()} allows it, their pages. Its name is {@code site}. It needs no setup and is thread-safe.
 *
 * <p>Each page gives one hit, which points to its best anchor. An index is loaded once and kept for 30 minutes; all
 * indexes together take at most a quarter of the heap. A site that offers nothing gives no hits, and the search fails
 * only if no site answers.
 */
public final class KeylessSearch implements SearchProvider {
    private final SiteIndexes indexes = new SiteIndexes();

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
        Query asked = Query.of(query, options.keyword().orElse(""));
        List<URI> sites = options.sites().stream()
                .map(Urls::require)
                .map(Urls::withoutFragment)
                .distinct()
                .toList();
        return SeveralSites.search(sites, site -> indexes.search(site, asked, options, call), call);
    }
}

package dev.webctx.spi;

import dev.webctx.api.SearchOptions;
import dev.webctx.api.WebContextException;
import java.util.List;

/** Maps a query to one search service's request, and its reply to hits. Must be thread-safe. */
public interface SearchProvider extends Provider {
    /**
     * Returns hits, best first; no hits is an empty list. Pass on the options that the service takes: webctx applies
     * the domains, the sites and the limit again, and removes repeats.
     *
     * @param query not blank, and on one line
     * @param options with domains as lower-case ASCII host names, and sites as valid URLs. For a provider that
     *     searches the web, the sites' hosts are also its included domains
     * @throws WebContextException if the service gave no answer
     */
    List<SearchHit> search(String query, SearchOptions options, Call call);

    /**
     * Returns whether every hit is known to contain {@link SearchOptions#keyword()}. If not, which is the default,
     * webctx keeps only hits whose title or snippet holds it.
     */
    default boolean enforcesKeyword() {
        return false;
    }

    /**
     * Returns whether this provider searches the {@linkplain SearchOptions#sites() sites} themselves, not the web. False
     * by default.
     *
     * <p>Such a provider is asked only when the options or the scope name sites or domains, all of which reach it as
     * sites. Beside other providers, unless the caller named the sites, it is told not to crawl and is not waited for:
     * it runs on to the deadline, and may keep what it loaded for the next search.
     */
    default boolean searchesSitesDirectly() {
        return false;
    }
}

package dev.webctx.site.internal.search;

import dev.webctx.api.SearchOptions;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.concurrent.OrderedJobRunner;
import dev.webctx.kit.url.Urls;
import dev.webctx.ranking.MemoryIndex;
import dev.webctx.site.internal.TimeShares;
import dev.webctx.spi.Call;
import dev.webctx.spi.SearchHit;
import java.net.URI;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;

/** One search of some sites. They are loaded side by side, so that one that fails or stalls loses nothing that the others brought. */
public final class SiteSearch extends OrderedJobRunner<URI, SiteLoader> {
    private static final int CONCURRENCY = 4;

    final SiteIndexCache cache;
    final SiteQuery query;
    final Call call;
    // The memory that the indexes of all the sites may still take.
    final AtomicLong bytesLeft = new AtomicLong(SiteIndexCache.MAX_BYTES);

    private final List<SiteLoader> loaded = new ArrayList<>();
    private final Map<URI, WebContextException> failures = new LinkedHashMap<>();

    public SiteSearch(SiteIndexCache cache, String words, SearchOptions options, Call call) {
        super(call, CONCURRENCY, Integer.MAX_VALUE);
        this.cache = cache;
        this.query = new SiteQuery(words, options);
        this.call = call;
    }

    /**
     * Returns the best pages of all the options' sites, and reports to the call what was not searched.
     *
     * @throws WebContextException if no site can be searched
     */
    public List<SearchHit> hits() {
        load(query.options().sites().stream()
                .map(Urls::require)
                .map(Urls::withoutFragment)
                .distinct()
                .toList());
        Set<MemoryIndex> indexes = new LinkedHashSet<>();
        for (SiteLoader site : loaded) {
            indexes.addAll(site.indexes);
            site.notes.forEach(call::reportIncomplete);
        }
        Predicate<URI> wanted = page -> loaded.stream().anyMatch(site -> site.wants(page));
        return indexes.isEmpty() ? List.of() : query.hits(indexes, wanted, call::reportIncomplete);
    }

    private void load(List<URI> sites) {
        if (sites.size() == 1) {
            loaded.add(perform(sites.get(0)));
            return;
        }
        sites.forEach(this::enqueue);
        runFor(call.remaining().multipliedBy(9).dividedBy(10)).forEach(late -> onFailure(late, TimeShares.ranOut()));
        if (loaded.isEmpty() && !failures.isEmpty()) {
            throw failures.values().iterator().next();
        }
        failures.forEach((site, failure) -> call.reportIncomplete(site + " was not searched. " + failure.getMessage()));
    }

    @Override
    protected SiteLoader perform(URI site) {
        SiteLoader loader = new SiteLoader(this, site);
        loader.load();
        return loader;
    }

    @Override
    protected void onResult(URI site, SiteLoader result) {
        loaded.add(result);
    }

    @Override
    protected void onFailure(URI site, WebContextException failure) {
        failures.put(site, failure);
    }

    @Override
    protected int resultsWanted() {
        return Integer.MAX_VALUE;
    }
}

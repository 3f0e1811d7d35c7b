package dev.webctx.internal;

import dev.webctx.api.MapOptions;
import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.SearchOptions;
import dev.webctx.api.SearchResults;
import dev.webctx.api.SiteMap;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.door.Door;
import dev.webctx.internal.door.Surroundings;
import dev.webctx.internal.guard.Reach;
import dev.webctx.internal.map.Mapper;
import dev.webctx.internal.provider.Providers;
import dev.webctx.internal.read.PageReader;
import dev.webctx.internal.search.Searcher;
import java.net.URI;
import java.time.Clock;
import java.util.Map;
import java.util.function.Supplier;

/** Search, read and map within a reach. No failure leaves here with a key in it. */
public final class Verbs {
    private final Searcher searcher;
    private final PageReader reader;
    private final Mapper mapper;
    private final Surroundings context;

    public Verbs(Providers providers, Door door, Map<String, Double> weights) {
        this.searcher = new Searcher(providers, door, weights);
        this.reader = new PageReader(providers, door);
        this.mapper = new Mapper(providers, door);
        this.context = door.context();
    }

    public SearchResults search(String query, SearchOptions options, Reach reach) {
        return redacted(() -> searcher.search(query, options, reach));
    }

    public Page read(String url, ReadOptions options, Reach reach) {
        return redacted(() -> reader.read(url, options, reach));
    }

    public SiteMap map(String url, MapOptions options, Reach reach) {
        return redacted(() -> mapper.map(url, options, reach));
    }

    /** Returns what two URLs have in common if they are the same page. */
    public String identity(URI url) {
        return reader.identity(url);
    }

    public Clock clock() {
        return context.clock();
    }

    private <T> T redacted(Supplier<T> verb) {
        try {
            return verb.get();
        } catch (WebContextException failure) {
            throw context.redactor().failure(failure);
        }
    }
}

package dev.webctx.testkit;

import dev.webctx.api.SearchOptions;
import dev.webctx.spi.Call;
import dev.webctx.spi.SearchHit;
import dev.webctx.spi.SearchProvider;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;

/** A search provider that gives the hits it was handed. Thread-safe; its setters change it and return it. */
public final class FakeSearchProvider extends FakeProvider<FakeSearchProvider> implements SearchProvider {
    private final List<SearchHit> hits = new CopyOnWriteArrayList<>();
    private final Map<String, List<SearchHit>> hitsByQuery = new ConcurrentHashMap<>();
    private final Queue<SearchOptions> options = new ConcurrentLinkedQueue<>();

    private FakeSearchProvider(String name) {
        super(name);
    }

    /** Returns a provider named {@code fake-search} with no hits. */
    public static FakeSearchProvider create() {
        return named("fake-search");
    }

    /** Returns a provider with no hits. Several in one context need different names. */
    public static FakeSearchProvider named(String name) {
        return new FakeSearchProvider(name);
    }

    /** Adds a hit for every query. */
    public FakeSearchProvider hit(String url, String title, String snippet) {
        hits.add(SearchHit.of(url, title, snippet));
        return this;
    }

    /** Gives these hits, and no others, for exactly this query. */
    public FakeSearchProvider onQuery(String query, SearchHit... answer) {
        hitsByQuery.put(query, List.of(answer));
        return this;
    }

    /** Returns the options of each call so far, as a real provider would have got them. */
    public List<SearchOptions> options() {
        return List.copyOf(options);
    }

    @Override
    public List<SearchHit> search(String query, SearchOptions given, Call call) {
        options.add(given);
        called(query, call);
        return List.copyOf(hitsByQuery.getOrDefault(query, hits));
    }
}

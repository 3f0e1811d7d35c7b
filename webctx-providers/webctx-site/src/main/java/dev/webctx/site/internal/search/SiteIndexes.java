package dev.webctx.site.internal.search;

import dev.webctx.api.Reason;
import dev.webctx.api.SearchOptions;
import dev.webctx.api.WebContextException;
import dev.webctx.site.internal.ExpiringCache;
import dev.webctx.site.internal.index.IndexBuilder;
import dev.webctx.site.internal.index.Query;
import dev.webctx.site.internal.index.SiteIndex;
import dev.webctx.spi.Call;
import dev.webctx.spi.SearchHit;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Searches sites by the best index that each has, and keeps what it has loaded. Thread-safe. */
public final class SiteIndexes {
    private static final Duration LIFETIME = Duration.ofMinutes(30);
    private static final Duration PARTIAL_LIFETIME = Duration.ofMinutes(10);
    private static final long LEADS_BYTES = 1L << 20;
    private static final long INDEX_BYTES =
            Math.min(192L << 20, Runtime.getRuntime().maxMemory() / 4);

    private final ExpiringCache<Question, Leads> leads =
            new ExpiringCache<>(LEADS_BYTES, found -> 0, found -> LIFETIME);
    private final ExpiringCache<Source, Loaded> indexes =
            new ExpiringCache<>(INDEX_BYTES, loaded -> loaded.index.bytes(), Loaded::lifetime);

    private record Question(URI site, boolean mayCrawl) {}

    /** An index, which is empty if the site has no such file or if the file has a fault. */
    private record Loaded(SiteIndex index, Duration lifetime, Optional<WebContextException> fault) {}

    /** Creates a store that knows no site yet. */
    public SiteIndexes() {}

    /**
     * Returns the hits on one site.
     *
     * @throws WebContextException if the site cannot be reached, or its index cannot be used and nothing replaces it
     */
    public List<SearchHit> search(URI site, Query query, SearchOptions options, Call call) {
        boolean mayCrawl = options.crawlSites();
        Leads found = leads.get(new Question(site, mayCrawl), call, () -> Leads.find(site, mayCrawl, call));
        Optional<WebContextException> fault = found.denial();
        for (Source source : found.sources()) {
            Loaded loaded = load(source, call);
            fault = fault.or(loaded::fault);
            if (loaded.index.hasPagesIn(found.area())) {
                List<SearchHit> hits = loaded.index.search(query, found.area(), options.limit());
                // An llms.txt is often a short selection, so its silence proves nothing.
                if (!hits.isEmpty() || source.kind() != Source.Kind.LLMS_TXT || !mayCrawl) {
                    return hits;
                }
            }
        }
        if (mayCrawl) {
            return load(new Source(Source.Kind.MAP, site), call).index.search(query, found.area(), options.limit());
        }
        if (fault.isPresent()) {
            throw fault.get();
        }
        return List.of();
    }

    /** A file that is too large or damaged will be so for the next caller too, and is not fetched again. */
    private Loaded load(Source source, Call call) {
        return indexes.get(source, call, () -> {
            IndexBuilder index = new IndexBuilder(INDEX_BYTES * 2 / 3);
            try {
                boolean whole = source.addTo(index, call);
                return new Loaded(index.build(), whole ? LIFETIME : PARTIAL_LIFETIME, Optional.empty());
            } catch (WebContextException failure) {
                boolean lasting = failure.reason() == Reason.TOO_LARGE || failure.reason() == Reason.UNSUPPORTED;
                if (!lasting || source.kind() == Source.Kind.MAP) {
                    throw failure;
                }
                return new Loaded(new IndexBuilder(0).build(), LIFETIME, Optional.of(failure));
            }
        });
    }
}

package dev.webctx.internal.index;

import dev.webctx.api.CrawlOptions;
import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.index.WebIndex;
import dev.webctx.internal.crawl.CrawlRun;
import dev.webctx.internal.crawl.KnownPages;
import dev.webctx.internal.guard.UrlScope;
import dev.webctx.internal.provider.ProviderRegistry;
import dev.webctx.internal.request.ContextServices;
import dev.webctx.internal.search.HitFilter;
import dev.webctx.internal.search.IndexedSites;
import dev.webctx.spi.Embedder;
import java.net.URI;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A context's index: its store, its embedder and what it may see. Nothing is opened before it is used. Thread-safe. */
public final class ContextIndex implements IndexedSites.Source {
    /** Starts a crawl under the context's own identity. */
    public interface Crawler {
        CrawlRun start(String url, CrawlOptions options, KnownPages known, UrlScope scope);
    }

    private final StoreHandle store;
    private final SiteAccess access;
    private final @Nullable CheckedEmbedder embedder;
    private final ContextServices services;

    public ContextIndex(
            String location,
            @Nullable Embedder embedder,
            SiteAccess access,
            ProviderRegistry providers,
            ContextServices services) {
        this.store = new StoreHandle(location, providers, services.settings());
        this.access = access;
        this.embedder = embedder == null ? null : new CheckedEmbedder(embedder);
        this.services = services;
    }

    /** Returns the index as the application uses it, within the context's scope. */
    public WebIndex publicView(Crawler crawler, UrlScope scope) {
        return new DefaultWebIndex(new SiteRefresh.Dependencies(store, access, embedder, services), crawler, scope);
    }

    @Override
    public IndexedSites select(HitFilter filter) {
        return new ScopedIndexSearch(store, access, embedder, filter);
    }

    /** Reads a page from the index or by the live read, which it calls with the options to use. */
    public Page read(URI url, ReadOptions options, UrlScope scope, Function<ReadOptions, Page> live) {
        return new IndexedCopies(store, access, services).read(url, options, scope, live);
    }

    public void close() {
        store.close();
    }
}

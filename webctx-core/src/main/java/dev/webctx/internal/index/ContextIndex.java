package dev.webctx.internal.index;

import dev.webctx.api.Chunk;
import dev.webctx.api.CrawlOptions;
import dev.webctx.api.OriginHeader;
import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.WebContextException;
import dev.webctx.index.WebIndex;
import dev.webctx.internal.concurrent.Deadline;
import dev.webctx.internal.crawl.CrawlRun;
import dev.webctx.internal.crawl.KnownPages;
import dev.webctx.internal.guard.AddressGuard;
import dev.webctx.internal.guard.UrlScope;
import dev.webctx.internal.index.state.PageContent;
import dev.webctx.internal.index.state.SiteState;
import dev.webctx.internal.provider.ProviderRegistry;
import dev.webctx.internal.read.ReadPath;
import dev.webctx.internal.request.ContextServices;
import dev.webctx.internal.request.RequestPipeline;
import dev.webctx.internal.search.IndexedSites;
import dev.webctx.internal.search.SearchRequest;
import dev.webctx.kit.url.UrlIdentity;
import dev.webctx.spi.Embedder;
import dev.webctx.spi.index.IndexDocument;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A context's index: its store, its embedder and what it may see. Nothing is opened before it is used. Thread-safe. */
public final class ContextIndex implements IndexedSites.Source {
    /** Starts a crawl under the context's own identity. */
    public interface CrawlStarter {
        CrawlRun start(String url, CrawlOptions options, KnownPages known, UrlScope scope);
    }

    final StoreHandle store;
    final SiteAccess access;
    final @Nullable CheckedEmbedder embedder;
    final ReadPath reader;
    final ContextServices context;
    final IndexedCopies copies;

    public ContextIndex(
            String location,
            @Nullable Embedder embedder,
            AddressGuard guard,
            ProviderRegistry providers,
            RequestPipeline pipeline,
            ReadPath reader) {
        this.context = pipeline.services();
        this.store = new StoreHandle(location, providers, context.settings());
        this.access = new SiteAccess(guard, pipeline);
        this.embedder = embedder == null ? null : new CheckedEmbedder(embedder);
        this.reader = reader;
        this.copies = new IndexedCopies(this);
    }

    /** Returns the index as the application uses it, within the context's scope. */
    public WebIndex publicView(CrawlStarter crawler, UrlScope scope) {
        return new DefaultWebIndex(this, crawler, scope);
    }

    @Override
    public IndexedSites select(SearchRequest request, List<OriginHeader> taskHeaders, Deadline deadline) {
        return new ScopedIndexSearch(this, request, taskHeaders, deadline).amongProviders();
    }

    /** Returns the sources that a search within the scope may cover, in all their versions. */
    public List<SiteState> sources(UrlScope scope, List<OriginHeader> taskHeaders) {
        return SourceSelection.within(scope, store.sites(), access.caller(taskHeaders));
    }

    /** Returns the ids of a page's chunks in their order, for each site that holds it. A page that was cut has one more. */
    public List<List<String>> chunkIds(URI url) {
        return store.sites().stream()
                .filter(site -> site.audience().mayHold(url))
                .flatMap(site -> store.get().document(site.key(), url).stream())
                .map(ContextIndex::chunkIds)
                .toList();
    }

    /** Reads a page from the index or from its site. */
    public Page read(String url, ReadOptions options, UrlScope scope, List<OriginHeader> headers) {
        return copies.read(url, options, scope, headers);
    }

    public void close() {
        store.close();
    }

    Instant now() {
        return context.clock().instant();
    }

    /** Reads a page from its site, and returns null unless that gives one at this very URL. */
    @Nullable
    Page readAt(URI url, ReadOptions options, UrlScope scope, List<OriginHeader> headers) {
        try {
            Page page = reader.read(url.toString(), options, scope, headers);
            return UrlIdentity.ofPage(page.finalUrl()).equals(UrlIdentity.ofPage(url)) ? page : null;
        } catch (WebContextException noPage) {
            return null;
        }
    }

    /** Fails if the caller is interrupted or the context closed. */
    void requireReady() {
        context.workers().checkReady(Deadline.after(context.limits().timeout()));
    }

    private static List<String> chunkIds(IndexDocument document) {
        boolean cut = PageContent.isTruncated(document.content());
        return Stream.concat(document.chunks().stream().map(Chunk::id), cut ? Stream.of("") : Stream.empty())
                .toList();
    }
}

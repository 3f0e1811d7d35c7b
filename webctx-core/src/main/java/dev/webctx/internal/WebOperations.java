package dev.webctx.internal;

import dev.webctx.api.CrawlOptions;
import dev.webctx.api.MapOptions;
import dev.webctx.api.OriginHeader;
import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.SearchOptions;
import dev.webctx.api.SearchResults;
import dev.webctx.api.SiteMap;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.concurrent.Deadline;
import dev.webctx.internal.concurrent.WorkerPool;
import dev.webctx.internal.crawl.CrawlRun;
import dev.webctx.internal.crawl.CrawlRunner;
import dev.webctx.internal.crawl.KnownPages;
import dev.webctx.internal.guard.UrlScope;
import dev.webctx.internal.index.ContextIndex;
import dev.webctx.internal.index.state.SiteState;
import dev.webctx.internal.map.Mapper;
import dev.webctx.internal.observe.Observers;
import dev.webctx.internal.observe.Outcome;
import dev.webctx.internal.read.ReadPath;
import dev.webctx.internal.request.RequestPipeline;
import dev.webctx.internal.search.Searcher;
import dev.webctx.kit.url.Urls;
import dev.webctx.observe.Operation;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Search, read and map within a scope. No failure leaves here with a key in it. */
public record WebOperations(
        Searcher searcher,
        ReadPath reader,
        Mapper mapper,
        CrawlRunner crawler,
        @Nullable ContextIndex index,
        RequestPipeline pipeline,
        List<OriginHeader> taskHeaders) {
    private static final Duration MAX_WAIT_FOR_ORDER = Duration.ofSeconds(2);

    /** Returns these operations for a task, whose searches, reads and maps send its headers. */
    public WebOperations withHeaders(List<OriginHeader> headers) {
        return new WebOperations(searcher, reader, mapper, crawler, index, pipeline, headers);
    }

    /** Returns whether a read with these options sends any header of the application's to the URL's origin. */
    public boolean isSignedIn(URI url, ReadOptions options) {
        // A header's origin is as the application wrote it, perhaps with the default port.
        return pipeline.sendsHeadersTo(url)
                || Stream.concat(taskHeaders.stream(), options.headers().stream())
                        .flatMap(header -> Urls.parse(header.origin()).stream())
                        .anyMatch(origin -> Urls.origin(origin).equals(Urls.origin(url)));
    }

    public SearchResults search(String query, SearchOptions options, UrlScope scope) {
        return verb(
                "search",
                () -> searcher.search(query, options, scope, taskHeaders),
                found -> Outcome.partialIf(!found.failures().isEmpty()));
    }

    public Page read(String url, ReadOptions options, UrlScope scope) {
        List<OriginHeader> headers =
                Stream.concat(taskHeaders.stream(), options.headers().stream()).toList();
        return verb(
                "read",
                () -> index == null
                        ? reader.read(url, options, scope, headers)
                        : index.read(url, options, scope, headers),
                page -> Outcome.partialIf(page.truncated()));
    }

    public SiteMap map(String url, MapOptions options, UrlScope scope) {
        return verb(
                "map", () -> mapper.map(url, options, scope, taskHeaders), map -> Outcome.partialIf(map.truncated()));
    }

    public boolean hasIndex() {
        return index != null;
    }

    /** Returns the index's sources that a search within the scope may cover, in all their versions. */
    public List<SiteState> indexedSources(UrlScope scope) {
        return index == null ? List.of() : redacted(() -> index.sources(scope, taskHeaders));
    }

    /** Returns {@link ContextIndex#chunkIds}, or none if the index does not answer quickly: they only order a reply. */
    public List<List<String>> indexedChunkIds(URI url) {
        ContextIndex stored = index;
        try {
            return stored == null
                    ? List.of()
                    : workers()
                            .start(Deadline.after(MAX_WAIT_FOR_ORDER), () -> stored.chunkIds(url))
                            .result();
        } catch (WebContextException unavailable) {
            return List.of();
        }
    }

    /** Starts a crawl, which the caller must close. */
    public CrawlRun crawl(String url, CrawlOptions options, KnownPages known, UrlScope scope) {
        return redacted(() -> crawler.start(url, options, known, scope));
    }

    /** Returns what two URLs have in common if they are the same page. */
    public String identity(URI url) {
        return reader.identity(url);
    }

    public Clock clock() {
        return pipeline.services().clock();
    }

    public WorkerPool workers() {
        return pipeline.services().workers();
    }

    public Observers observers() {
        return pipeline.services().observers();
    }

    private <T> T verb(String name, Supplier<T> work, Function<T, Outcome> outcomeOf) {
        return redacted(() -> observers().observe(Operation.Kind.VERB, name, work, outcomeOf));
    }

    private <T> T redacted(Supplier<T> verb) {
        try {
            return verb.get();
        } catch (WebContextException failure) {
            throw pipeline.services().redactor().failure(failure);
        }
    }
}

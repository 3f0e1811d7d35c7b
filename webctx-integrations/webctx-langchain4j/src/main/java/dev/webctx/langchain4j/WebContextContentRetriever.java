package dev.webctx.langchain4j;

import dev.langchain4j.data.document.Metadata;
import dev.langchain4j.data.segment.TextSegment;
import dev.langchain4j.rag.content.Content;
import dev.langchain4j.rag.content.ContentMetadata;
import dev.langchain4j.rag.content.retriever.ContentRetriever;
import dev.langchain4j.rag.query.Query;
import dev.webctx.WebContext;
import dev.webctx.api.IndexHit;
import dev.webctx.api.SearchOptions;
import dev.webctx.internal.adapter.Documents;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/**
 * Retrieves passages from a context's {@linkplain WebContext#index() index}. A segment's metadata has {@code url} (with
 * the passage's anchor) and {@code chunk_id}, and where there are any {@code title} and {@code headings}. Of a query longer
 * than 2,000 characters, the beginning is searched for. Immutable and thread-safe.
 */
public final class WebContextContentRetriever implements ContentRetriever {
    private final Function<String, List<IndexHit>> search;

    private WebContextContentRetriever(Function<String, List<IndexHit>> search) {
        this.search = search;
    }

    /**
     * Returns a retriever of the five best passages.
     *
     * @throws IllegalStateException if the context has no index
     */
    public static WebContextContentRetriever create(WebContext web) {
        return create(web, Documents.DEFAULT_SEARCH);
    }

    /**
     * Returns a retriever that searches with these options, such as a limit or sites. The context stays the caller's to
     * close.
     *
     * @throws IllegalStateException if the context has no index
     */
    public static WebContextContentRetriever create(WebContext web, SearchOptions options) {
        return new WebContextContentRetriever(Documents.retriever(web.index(), options));
    }

    @Override
    public List<Content> retrieve(Query query) {
        return search.apply(query.text()).stream()
                .map(hit -> Content.from(
                        TextSegment.from(hit.chunk().text(), Metadata.from(Documents.metadataOf(hit.chunk()))),
                        Map.of(ContentMetadata.SCORE, hit.score())))
                .toList();
    }

    @Override
    public CompletableFuture<List<Content>> retrieveAsync(Query query) {
        return AsyncCalls.supply(() -> retrieve(query));
    }
}

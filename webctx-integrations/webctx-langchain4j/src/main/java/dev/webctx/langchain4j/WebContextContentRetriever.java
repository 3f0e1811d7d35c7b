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
import dev.webctx.index.IndexHits;
import dev.webctx.internal.adapter.Documents;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Retrieves passages from a context's {@linkplain WebContext#index() index}. A segment's metadata has {@code url} (with
 * the passage's anchor) and {@code chunk_id}, and where there are any {@code title} and {@code headings}. Of a query longer
 * than 2,000 characters, the beginning is searched for. Immutable and thread-safe.
 *
 * <p>The search's {@linkplain IndexHits#notes() notes}, if it has any, are the lines of each passage's {@code notes}. If
 * there is no passage, they are logged as a warning.
 */
public final class WebContextContentRetriever implements ContentRetriever {
    private final Function<String, IndexHits> search;

    private WebContextContentRetriever(Function<String, IndexHits> search) {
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
        IndexHits hits = search.apply(query.text());
        return hits.stream().map(hit -> contentOf(hit, hits.notes())).toList();
    }

    @Override
    public CompletableFuture<List<Content>> retrieveAsync(Query query) {
        return AsyncCalls.supply(() -> retrieve(query));
    }

    private static Content contentOf(IndexHit hit, List<String> notes) {
        Metadata metadata = Metadata.from(Documents.metadataOf(hit.chunk(), notes));
        TextSegment segment = TextSegment.from(hit.chunk().text(), metadata);
        return new Passage(hit.chunk().id(), segment, Map.of(ContentMetadata.SCORE, hit.score()));
    }

    /** LangChain4j fuses the equal contents of several queries, so a passage is equal to itself whatever its notes. */
    private record Passage(String chunkId, TextSegment textSegment, Map<ContentMetadata, Object> metadata)
            implements Content {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Passage passage && chunkId.equals(passage.chunkId);
        }

        @Override
        public int hashCode() {
            return chunkId.hashCode();
        }
    }
}

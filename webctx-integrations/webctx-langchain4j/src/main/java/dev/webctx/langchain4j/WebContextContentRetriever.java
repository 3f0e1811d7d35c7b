package dev.webctx.langchain4j;

import static java.util.Objects.requireNonNull;

import dev.langchain4j.data.document.Metadata;
import dev.langchain4j.rag.content.Content;
import dev.langchain4j.rag.content.ContentMetadata;
import dev.langchain4j.rag.content.retriever.ContentRetriever;
import dev.langchain4j.rag.query.Query;
import dev.webctx.WebContext;
import dev.webctx.api.SearchOptions;
import dev.webctx.common.text.Texts;
import dev.webctx.index.WebIndex;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/**
 * Retrieves passages from a context's {@linkplain WebContext#index() index}. A segment's metadata has {@code url} (with
 * the passage's anchor) and {@code chunk_id}, and where there are any {@code title} and {@code headings}. Of a query longer
 * than 2,000 characters, the beginning is searched for. Immutable and thread-safe.
 */
public final class WebContextContentRetriever implements ContentRetriever {
    private static final int DEFAULT_PASSAGES = 5;
    private static final int MAX_QUERY_LENGTH = 2_000;

    private final WebIndex index;
    private final SearchOptions options;

    private WebContextContentRetriever(WebIndex index, SearchOptions options) {
        this.index = index;
        this.options = requireNonNull(options, "options");
    }

    /**
     * Returns a retriever of the five best passages.
     *
     * @throws IllegalStateException if the context has no index
     */
    public static WebContextContentRetriever create(WebContext web) {
        return create(web, SearchOptions.builder().limit(DEFAULT_PASSAGES).build());
    }

    /**
     * Returns a retriever that searches with these options, such as a limit or sites. The context stays the caller's to
     * close.
     *
     * @throws IllegalStateException if the context has no index
     */
    public static WebContextContentRetriever create(WebContext web, SearchOptions options) {
        return new WebContextContentRetriever(web.index(), options);
    }

    @Override
    public List<Content> retrieve(Query query) {
        return index.search(Texts.abbreviate(query.text(), MAX_QUERY_LENGTH), options).stream()
                .map(hit -> Content.from(
                        ChunkSegments.of(hit.chunk(), new Metadata()), Map.of(ContentMetadata.SCORE, hit.score())))
                .toList();
    }

    @Override
    public CompletableFuture<List<Content>> retrieveAsync(Query query) {
        return AsyncCalls.supply(() -> retrieve(query));
    }
}

package dev.webctx.spring.ai;

import dev.webctx.WebContext;
import dev.webctx.api.SearchOptions;
import dev.webctx.index.IndexHits;
import dev.webctx.internal.adapter.Documents;
import java.util.List;
import java.util.function.Function;
import org.springframework.ai.document.Document;
import org.springframework.ai.rag.Query;
import org.springframework.ai.rag.retrieval.search.DocumentRetriever;

/**
 * Retrieves passages from a context's {@linkplain WebContext#index() index}. A document has a score, and its metadata has
 * {@code url} (with the passage's anchor) and {@code chunk_id}, and where there are any {@code title} and {@code headings}.
 * Of a query longer than 2,000 characters, the beginning is searched for. Immutable and thread-safe.
 *
 * <p>The search's {@linkplain IndexHits#notes() notes}, if it has any, are the lines of each passage's {@code notes}. If
 * there is no passage, they are logged as a warning.
 */
public final class WebContextDocumentRetriever implements DocumentRetriever {
    private final Function<String, IndexHits> search;

    private WebContextDocumentRetriever(Function<String, IndexHits> search) {
        this.search = search;
    }

    /**
     * Returns a retriever of the five best passages.
     *
     * @throws IllegalStateException if the context has no index
     */
    public static WebContextDocumentRetriever create(WebContext web) {
        return create(web, Documents.DEFAULT_SEARCH);
    }

    /**
     * Returns a retriever that searches with these options, such as a limit or sites. The context stays the caller's to
     * close.
     *
     * @throws IllegalStateException if the context has no index
     */
    public static WebContextDocumentRetriever create(WebContext web, SearchOptions options) {
        return new WebContextDocumentRetriever(Documents.retriever(web.index(), options));
    }

    @Override
    public List<Document> retrieve(Query query) {
        IndexHits hits = search.apply(query.text());
        return hits.stream()
                .map(hit -> Document.builder()
                        .id(PageDocument.idOf(hit.chunk().id()))
                        .text(hit.chunk().text())
                        .metadata(Documents.metadataOf(hit.chunk(), hits.notes()))
                        .score(hit.score())
                        .build())
                .toList();
    }
}

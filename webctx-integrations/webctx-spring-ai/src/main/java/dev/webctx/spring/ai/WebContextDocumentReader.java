package dev.webctx.spring.ai;

import static java.util.Objects.requireNonNull;

import dev.webctx.WebContext;
import dev.webctx.api.CrawlOptions;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.adapter.Documents;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.springframework.ai.document.Document;
import org.springframework.ai.document.DocumentReader;

/**
 * {@linkplain WebContext#crawl Crawls} the pages under a URL as documents, whose text is the page's markdown.
 *
 * <p>A document's id is a UUID that stays the same for its URL. Its metadata has {@code url} (after redirects), {@code
 * retrieved_at}, {@code reader} and {@code truncated}, and where the page has them {@code title}, {@code description},
 * {@code language} and {@code published}. All are strings. Immutable and thread-safe; each read is a new crawl.
 */
public final class WebContextDocumentReader implements DocumentReader {
    private final WebContext web;
    private final String url;
    private final CrawlOptions options;
    private final BiConsumer<String, WebContextException> onFailure;

    private WebContextDocumentReader(
            WebContext web, String url, CrawlOptions options, BiConsumer<String, WebContextException> onFailure) {
        this.web = requireNonNull(web, "web");
        this.url = requireNonNull(url, "url");
        this.options = requireNonNull(options, "options");
        this.onFailure = requireNonNull(onFailure, "onFailure");
    }

    /** Returns a reader with the default options; see {@link #create(WebContext, String, CrawlOptions, BiConsumer)}. */
    public static WebContextDocumentReader create(
            WebContext web, String url, BiConsumer<String, WebContextException> onFailure) {
        return create(web, url, CrawlOptions.defaults(), onFailure);
    }

    /**
     * Returns a reader of the pages under a URL. The context stays the caller's to close.
     *
     * @param onFailure is told of each page that gave no document and, at the end, of the site's URL if the crawl was cut
     *     short; it runs on the reading thread, and may throw to end the read
     */
    public static WebContextDocumentReader create(
            WebContext web, String url, CrawlOptions options, BiConsumer<String, WebContextException> onFailure) {
        return new WebContextDocumentReader(web, url, options, onFailure);
    }

    /**
     * Reads the whole site into memory.
     *
     * @throws WebContextException if the URL is not valid or is out of scope
     */
    @Override
    public List<Document> get() {
        try (Stream<Document> documents = stream()) {
            return documents.toList();
        }
    }

    /**
     * Reads the site as the stream is consumed, so that a large one need not fit in memory. Close the stream.
     *
     * @throws WebContextException if the URL is not valid or is out of scope
     */
    public Stream<Document> stream() {
        return Documents.crawl(web, url, options, onFailure).map(PageDocument::new);
    }
}

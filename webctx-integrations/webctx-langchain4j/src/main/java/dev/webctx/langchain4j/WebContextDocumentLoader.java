package dev.webctx.langchain4j;

import static java.util.Objects.requireNonNull;

import dev.langchain4j.data.document.Document;
import dev.webctx.WebContext;
import dev.webctx.api.CrawlOptions;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.adapter.Documents;
import dev.webctx.kit.url.UrlIdentity;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * {@link WebContext#read} and {@link WebContext#crawl} as a loader of {@link Document}s, whose text is the page's markdown.
 *
 * <p>A document's metadata has {@code url} (after redirects), {@code retrieved_at}, {@code reader} and {@code truncated},
 * and where the page has them {@code title}, {@code description}, {@code language} and {@code published}. All are
 * strings. Immutable and thread-safe.
 */
public final class WebContextDocumentLoader {
    private static final int READS_AT_ONCE = 4;

    private final WebContext web;
    private final ReadOptions options;

    private WebContextDocumentLoader(WebContext web, ReadOptions options) {
        this.web = requireNonNull(web, "web");
        this.options = requireNonNull(options, "options");
    }

    /** Returns a loader with the {@linkplain ReadOptions#defaults() default options}. */
    public static WebContextDocumentLoader create(WebContext web) {
        return create(web, ReadOptions.defaults());
    }

    /** Returns a loader that reads with these options. The context stays the caller's to close. */
    public static WebContextDocumentLoader create(WebContext web, ReadOptions options) {
        return new WebContextDocumentLoader(web, options);
    }

    /**
     * Reads one page.
     *
     * @throws WebContextException if it cannot be read, or has no content
     */
    public Document load(String url) {
        return new PageDocument(web.read(url, options));
    }

    /** Crawls a site with the default limits and this loader's options; see {@link #crawl(String, CrawlOptions, BiConsumer)}. */
    public Stream<Document> crawl(String url, BiConsumer<String, WebContextException> onFailure) {
        return crawl(url, CrawlOptions.builder().readOptions(options).build(), onFailure);
    }

    /**
     * Crawls the pages under a URL as the stream is consumed, so that a large site need not fit in memory. Close the stream.
     *
     * @param onFailure is told of each page that gave no document and, at the end, of the site's URL if the crawl was cut
     *     short; it runs on the consuming thread
     * @throws WebContextException if the URL is not valid or is out of scope
     */
    public Stream<Document> crawl(
            String url, CrawlOptions crawlOptions, BiConsumer<String, WebContextException> onFailure) {
        requireNonNull(onFailure, "onFailure");
        return Documents.crawl(web, url, crawlOptions, onFailure).map(PageDocument::new);
    }

    /**
     * Reads pages four at a time, and returns them in the order given. URLs that lead to one page give one document.
     *
     * @param onFailure is told of each URL that gave no document, on the calling thread; it may throw to end the load
     * @throws WebContextException if the thread is interrupted, which it then stays
     */
    public List<Document> loadAll(Collection<String> urls, BiConsumer<String, WebContextException> onFailure) {
        requireNonNull(onFailure, "onFailure");
        Map<String, Document> byUrl = new LinkedHashMap<>();
        Iterator<String> waiting = urls.iterator();
        Deque<Load> running = new ArrayDeque<>();
        try {
            while (waiting.hasNext() || !running.isEmpty()) {
                while (waiting.hasNext() && running.size() < READS_AT_ONCE) {
                    String url = waiting.next();
                    running.add(new Load(url, AsyncCalls.supply(() -> load(url))));
                }
                running.element()
                        .await(onFailure)
                        .ifPresent(document -> byUrl.putIfAbsent(identityOf(document), document));
                running.remove();
            }
        } finally {
            running.forEach(load -> load.document.cancel(true));
        }
        return List.copyOf(byUrl.values());
    }

    private static String identityOf(Document document) {
        URI url = URI.create(document.metadata().getString(Document.URL));
        // A final URL has a fragment only if that picked the content.
        return UrlIdentity.ofPage(url) + "#" + url.getRawFragment();
    }

    private record Load(String url, Future<Document> document) {
        Optional<Document> await(BiConsumer<String, WebContextException> onFailure) {
            try {
                return Optional.of(document.get());
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
                throw WebContextException.interrupted();
            } catch (ExecutionException failed) {
                if (!(failed.getCause() instanceof WebContextException failure)) {
                    throw new CompletionException(failed.getCause());
                }
                onFailure.accept(url, failure);
                return Optional.empty();
            }
        }
    }
}

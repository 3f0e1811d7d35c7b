package dev.webctx.api;

import java.util.Iterator;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A crawl under way: a site's pages and failures, in the order in which they are ready.
 *
 * <pre>{@code
 * try (Crawl crawl = web.crawl("https://docs.example.com/")) {
 *     for (CrawlResult result : crawl) {
 *         result.page().ifPresent(store::add);
 *     }
 * }
 * }</pre>
 *
 * <p>The crawl runs only a few pages ahead of its consumer, so memory does not grow with the site's text. One thread
 * takes the results, each once; any thread may ask for the progress or close the crawl. webctx implements this interface
 * and may add methods to it.
 */
public interface Crawl extends Iterable<CrawlResult>, AutoCloseable {
    /**
     * Returns the results that have not been taken yet. The iterator waits for each. It throws {@link
     * WebContextException} if the thread is interrupted or the context is closed.
     */
    @Override
    Iterator<CrawlResult> iterator();

    /** Returns the results that have not been taken yet. Closing the stream closes the crawl. */
    Stream<CrawlResult> stream();

    /** Returns how far the crawl has come. */
    CrawlProgress progress();

    /** Returns why pages may be missing, if the crawl has ended early: a limit, a site that fails, or {@link #close()}. */
    Optional<String> truncationReason();

    /** Cancels the crawl and its open requests. An iterator that is waiting ends. */
    @Override
    void close();
}

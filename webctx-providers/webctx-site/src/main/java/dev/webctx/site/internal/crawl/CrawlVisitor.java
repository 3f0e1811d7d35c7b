package dev.webctx.site.internal.crawl;

import dev.webctx.api.SiteLink;
import java.net.URI;
import java.util.Optional;
import java.util.function.Consumer;

/** Takes a crawl's visits in two steps: concurrently, while the response is in hand, and then in the crawl's order. */
public interface CrawlVisitor<T> {
    /**
     * Takes from a visit what is worth keeping, on one of several threads. The result should not hold on to the
     * response.
     *
     * @param follow takes links that the page's HTML does not show
     */
    T read(PageVisit visit, Consumer<URI> follow);

    /** Takes what {@link #read} gave, on the crawl's own thread, and returns whether it counts toward the limit. */
    boolean accept(T result);

    /** Returns the result for a URL that needs no request. */
    default Optional<T> resultWithoutRequest(SiteLink link) {
        return Optional.empty();
    }

    /** Takes the number of URLs that are still to be visited. */
    default void pending(int urls) {}
}

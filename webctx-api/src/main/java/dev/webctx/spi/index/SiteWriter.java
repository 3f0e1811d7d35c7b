package dev.webctx.spi.index;

import dev.webctx.api.WebContextException;
import java.net.URI;
import java.util.Map;

/**
 * Changes one site of an {@link IndexStore}, and holds its write lock until it is closed. One thread uses it at a time.
 * That thread may be interrupted, which must not damage the store.
 *
 * <p>Each change is atomic, and may be buffered until {@link #commit}. A failure to store one is thrown, by the method
 * itself or by a later one, as a {@link WebContextException}; what was committed before stays.
 */
public interface SiteWriter extends AutoCloseable {
    /** Adds the site, or replaces its state. */
    void putSiteState(String state);

    /** Adds a page with its state, or replaces the page at the same URL, in one step. */
    void put(IndexDocument document, String state);

    /** Replaces the state of a page that the site has, and leaves its document as it is. */
    void putPageState(URI url, String state);

    /** Removes a page, if the site has it. */
    void remove(URI url);

    /** Removes the site with all its pages. */
    void removeSite();

    /**
     * Makes the changes so far durable, and visible to all readers.
     *
     * @return the pages {@linkplain #put put} since the last commit that this store cannot hold, for example because of
     *     their size, each with the reason. Such a page fails alone, and keeps its old copy.
     */
    Map<URI, WebContextException> commit();

    /** Frees the lock. Changes since the last commit may be kept or lost, each as a whole. */
    @Override
    void close();
}

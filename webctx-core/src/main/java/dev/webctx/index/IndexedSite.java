package dev.webctx.index;

import java.net.URI;
import java.time.Instant;

/** A site in the index. Immutable and thread-safe. Only webctx implements this interface. */
public interface IndexedSite {
    /** Returns the URL that was added. */
    URI url();

    /** Returns how many pages the index holds of it. */
    int pages();

    /** Returns when the site last gave or confirmed a page. */
    Instant refreshedAt();

    /** Returns whether pages may be missing, because its last crawl was cut short, or its first has not finished. */
    boolean truncated();
}

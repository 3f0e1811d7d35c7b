package dev.webctx.spi;

import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.WebContextException;
import java.net.URI;

/** Turns some kinds of URL or content into a {@link Page}. Must be thread-safe. */
public interface Reader extends Provider {
    /** Returns this reader's place on the ladder. */
    Rung rung();

    /**
     * Reads the URL, or says why not. Long work must call {@link Call#checkDeadline()} as it goes. webctx removes
     * control characters from the page, and links and images if the options ask for that.
     *
     * @param url an http or https URL within the scope, with the caller's fragment and without user info
     * @throws WebContextException for a failure that ends the read; see {@link Reading#gaveUp} for one that need not
     */
    Reading read(URI url, ReadOptions options, Call call);

    /**
     * Returns whether this reader might read a {@linkplain Call#page() page} of a media type; true by default. A type that
     * none of the readers still to be asked accepts is refused at its headers, and its body is not downloaded.
     *
     * @param mediaType as {@link Response#mediaType()} gives it; servers often declare a wrong one
     */
    default boolean accepts(String mediaType) {
        return true;
    }

    /**
     * Returns whether this reader would use the URL's fragment to pick its content, which makes it a page of its own
     * for the cache and for source ids. It is decided from the URL alone, and is false by default.
     */
    default boolean picksByFragment(URI url) {
        return false;
    }
}

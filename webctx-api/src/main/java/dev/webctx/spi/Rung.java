package dev.webctx.spi;

/** A reader's place on the ladder, cheapest first. */
public enum Rung {
    /** A site's own raw content or API. */
    NATIVE,
    /** Markdown that the site itself serves for the page. */
    SITE_MARKDOWN,
    /** Conversion of {@link Call#page()}, with no further request. */
    LOCAL,
    /** A service that fetches the page. It gets only public URLs without credentials that the other rungs gave up on. */
    HOSTED
}

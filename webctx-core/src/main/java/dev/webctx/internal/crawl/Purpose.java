package dev.webctx.internal.crawl;

/** What a crawl is for. */
enum Purpose {
    /** A list of the pages. Those that a sitemap vouches for are not requested, and {@code noindex} has no effect. */
    MAP,
    /** Site search. */
    SEARCH,
    /** A stream of pages for the application, which cannot take one back. */
    STREAM,
    /** An index, which can take a page back when its text turns up under a better URL. */
    INDEX
}

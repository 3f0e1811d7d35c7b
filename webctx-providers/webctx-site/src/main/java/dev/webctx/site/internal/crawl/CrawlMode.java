package dev.webctx.site.internal.crawl;

/** What a crawl is for. */
enum CrawlMode {
    /**
     * A map or a search within a deadline. The result must not depend on which reply comes first, so a page that several
     * URLs redirect to may be downloaded again. Pages have tight limits, and their robots directives are not heeded.
     */
    SURVEY,
    /** Every page is wanted whole, and is downloaded once. */
    DOWNLOAD
}

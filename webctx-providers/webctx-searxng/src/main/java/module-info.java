import org.jspecify.annotations.NullMarked;

/** Web search with your own SearXNG instance. */
@NullMarked
module dev.webctx.searxng {
    requires transitive dev.webctx.api;
    requires dev.webctx.common.json;
    requires dev.webctx.common.service;

    exports dev.webctx.searxng;

    provides dev.webctx.spi.SearchProvider with
            dev.webctx.searxng.SearxngSearch;
}

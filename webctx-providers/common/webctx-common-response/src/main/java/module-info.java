import org.jspecify.annotations.NullMarked;

/** Says what a response's status and headers mean. Internal to webctx, and outside its compatibility promise. */
@NullMarked
@SuppressWarnings("module") // The modules that it exports to are compiled after it.
module dev.webctx.common.response {
    requires transitive dev.webctx.api;

    exports dev.webctx.common.response to
            dev.webctx.browser,
            dev.webctx.core,
            dev.webctx.firecrawl,
            dev.webctx.github,
            dev.webctx.html,
            dev.webctx.pdf,
            dev.webctx.site;
}

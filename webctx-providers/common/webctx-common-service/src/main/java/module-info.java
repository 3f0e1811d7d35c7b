import org.jspecify.annotations.NullMarked;

/** Maps requests and replies that hosted services have in common. Internal to webctx, and outside its compatibility promise. */
@NullMarked
@SuppressWarnings("module") // The modules that it exports to are compiled after it.
module dev.webctx.common.service {
    requires transitive dev.webctx.api;
    requires transitive dev.webctx.common.json;
    requires dev.webctx.common.markdown;
    requires dev.webctx.common.text;
    requires dev.webctx.common.url;

    exports dev.webctx.common.service to
            dev.webctx.brave,
            dev.webctx.contextdev,
            dev.webctx.exa,
            dev.webctx.firecrawl,
            dev.webctx.github,
            dev.webctx.searxng,
            dev.webctx.tavily;
}

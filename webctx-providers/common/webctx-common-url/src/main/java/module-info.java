import org.jspecify.annotations.NullMarked;

/** Parses and compares URLs as browsers do. Internal to webctx, and outside its compatibility promise. */
@NullMarked
@SuppressWarnings("module") // The modules that it exports to are compiled after it.
module dev.webctx.common.url {
    requires transitive dev.webctx.api;
    requires dev.webctx.common.text;

    exports dev.webctx.common.url to
            dev.webctx.adapter,
            dev.webctx.browser,
            dev.webctx.common.content,
            dev.webctx.common.markdown,
            dev.webctx.common.service,
            dev.webctx.contextdev,
            dev.webctx.core,
            dev.webctx.firecrawl,
            dev.webctx.github,
            dev.webctx.html,
            dev.webctx.langchain4j,
            dev.webctx.opensearch,
            dev.webctx.site,
            dev.webctx.spring.boot,
            dev.webctx.testkit;
}

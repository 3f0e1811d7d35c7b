import org.jspecify.annotations.NullMarked;

/** Reads and builds JSON trees. Internal to webctx, and outside its compatibility promise. */
@NullMarked
@SuppressWarnings("module") // The modules that it exports to are compiled after it.
module dev.webctx.common.json {
    requires transitive org.jspecify;
    requires transitive com.fasterxml.jackson.databind;

    exports dev.webctx.common.json to
            dev.webctx.adapter,
            dev.webctx.browser,
            dev.webctx.brave,
            dev.webctx.common.content,
            dev.webctx.common.service,
            dev.webctx.contextdev,
            dev.webctx.core,
            dev.webctx.exa,
            dev.webctx.firecrawl,
            dev.webctx.github,
            dev.webctx.html,
            dev.webctx.langchain4j,
            dev.webctx.opensearch,
            dev.webctx.searxng,
            dev.webctx.site,
            dev.webctx.spring.ai,
            dev.webctx.tavily,
            dev.webctx.testkit;
}

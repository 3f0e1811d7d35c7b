import org.jspecify.annotations.NullMarked;

/** What the adapters for LangChain4j and Spring AI share. Internal to webctx, and outside its compatibility promise. */
@NullMarked
@SuppressWarnings("module") // The modules that it exports to are compiled after it.
module dev.webctx.adapter {
    requires transitive dev.webctx.core;
    requires dev.webctx.common.json;
    requires dev.webctx.common.text;
    requires dev.webctx.common.url;

    exports dev.webctx.adapter to
            dev.webctx.langchain4j,
            dev.webctx.spring.ai;
}

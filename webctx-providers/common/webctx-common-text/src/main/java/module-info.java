import org.jspecify.annotations.NullMarked;

/** Makes text from outside fit to show. Internal to webctx, and outside its compatibility promise. */
@NullMarked
@SuppressWarnings("module") // The modules that it exports to are compiled after it.
module dev.webctx.common.text {
    requires transitive org.jspecify;

    exports dev.webctx.common.text to
            dev.webctx.adapter,
            dev.webctx.browser,
            dev.webctx.common.content,
            dev.webctx.common.markdown,
            dev.webctx.common.service,
            dev.webctx.common.url,
            dev.webctx.core,
            dev.webctx.github,
            dev.webctx.html,
            dev.webctx.opensearch,
            dev.webctx.pdf,
            dev.webctx.site;
}

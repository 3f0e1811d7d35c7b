import org.jspecify.annotations.NullMarked;

/** Reads and writes markdown. Internal to webctx, and outside its compatibility promise. */
@NullMarked
@SuppressWarnings("module") // The modules that it exports to are compiled after it.
module dev.webctx.common.markdown {
    requires transitive dev.webctx.api;
    requires dev.webctx.common.text;
    requires dev.webctx.common.url;
    requires transitive org.commonmark;
    requires org.commonmark.ext.front.matter;
    requires org.commonmark.ext.gfm.tables;

    exports dev.webctx.common.markdown.chunk to
            dev.webctx.core,
            dev.webctx.site;
    exports dev.webctx.common.markdown to
            dev.webctx.common.content,
            dev.webctx.common.service,
            dev.webctx.core,
            dev.webctx.github,
            dev.webctx.html,
            dev.webctx.pdf,
            dev.webctx.site,
            dev.webctx.testkit;
    exports dev.webctx.common.markdown.writer to
            dev.webctx.common.content,
            dev.webctx.core,
            dev.webctx.github,
            dev.webctx.html,
            dev.webctx.pdf;
}

import org.jspecify.annotations.NullMarked;

/** Analyses text by language and ranks pages. Internal to webctx, and outside its compatibility promise. */
@NullMarked
@SuppressWarnings("module") // The modules that it exports to are compiled after it.
module dev.webctx.common.search {
    requires transitive dev.webctx.api;
    requires org.apache.lucene.analysis.common;
    requires transitive org.apache.lucene.core;

    exports dev.webctx.common.search to
            dev.webctx.lucene,
            dev.webctx.opensearch,
            dev.webctx.site;
    exports dev.webctx.common.search.lucene to
            dev.webctx.lucene,
            dev.webctx.site;
}

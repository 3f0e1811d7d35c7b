import org.jspecify.annotations.NullMarked;

/** Internal to webctx, and outside its compatibility promise. */
@NullMarked
module dev.webctx.support {
    requires transitive com.fasterxml.jackson.databind;
    requires transitive dev.webctx.api;
    requires transitive org.commonmark;
    requires org.commonmark.ext.gfm.tables;

    exports dev.webctx.support.http;
    exports dev.webctx.support.json;
    exports dev.webctx.support.markdown;
    exports dev.webctx.support.service;
    exports dev.webctx.support.text;
    exports dev.webctx.support.url;
}

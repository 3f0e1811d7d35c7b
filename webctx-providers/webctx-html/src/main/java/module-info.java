import org.jspecify.annotations.NullMarked;

/** Reads HTML, markdown, text and JSON locally, with a learned main-content extractor. */
@NullMarked
module dev.webctx.html {
    requires transitive dev.webctx.api;
    requires dev.webctx.common.markdown;
    requires dev.webctx.common.text;
    requires dev.webctx.common.url;
    requires org.apache.tika.core;
    requires org.apache.tika.parser.html;
    requires org.jsoup;

    // Tika needs this, and as an automatic module cannot say so.
    requires org.apache.commons.io;

    exports dev.webctx.html;

    provides dev.webctx.spi.Reader with
            dev.webctx.html.internal.read.SiteMarkdownReader,
            dev.webctx.html.internal.read.HtmlReader,
            dev.webctx.html.internal.read.TextReader;
}

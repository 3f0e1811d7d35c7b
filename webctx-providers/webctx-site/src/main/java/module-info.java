import org.jspecify.annotations.NullMarked;

/** Maps and searches a site with no key, and answers for its robots.txt. */
@NullMarked
module dev.webctx.site {
    requires transitive dev.webctx.api;
    requires dev.webctx.common.content;
    requires com.github.benmanes.caffeine;
    requires dev.webctx.common.json;
    requires dev.webctx.common.markdown;
    requires dev.webctx.common.response;
    requires dev.webctx.common.text;
    requires dev.webctx.common.url;
    requires org.jsoup;

    exports dev.webctx.site;

    provides dev.webctx.spi.RobotsPolicy with
            dev.webctx.site.RobotsTxtPolicy;
    provides dev.webctx.spi.SearchProvider with
            dev.webctx.site.KeylessSearch;
    provides dev.webctx.spi.SiteMapper with
            dev.webctx.site.KeylessMapper;
}

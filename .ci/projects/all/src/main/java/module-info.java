module com.example {
    requires dev.webctx.all;
    requires jdk.httpserver;

    uses dev.webctx.spi.Reader;
    uses dev.webctx.spi.SearchProvider;
    uses dev.webctx.spi.SiteMapper;
}

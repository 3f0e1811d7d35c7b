package dev.webctx.site.internal.crawl;

import dev.webctx.api.SiteLink;
import dev.webctx.api.WebContextException;
import dev.webctx.common.content.HtmlDocument;
import dev.webctx.common.render.RenderedVisit;
import dev.webctx.common.render.Rendering;
import dev.webctx.spi.Response;
import dev.webctx.spi.SiteCrawler;
import java.net.URI;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Passes a crawl's visits to the visitor of the {@link SiteCrawler} SPI, as soon as each is ready. */
public final class VisitorAdapter implements CrawlVisitor<Boolean> {
    private final SiteCrawler.Visitor visitor;
    private final Site site;
    private final Crawler crawler;

    /** Creates the adapter for one crawl. */
    public VisitorAdapter(SiteCrawler.Visitor visitor, Site site, Crawler crawler) {
        this.visitor = visitor;
        this.site = site;
        this.crawler = crawler;
    }

    @Override
    public Boolean read(PageVisit visit, Consumer<URI> follow) {
        HtmlDocument html = visit.html();
        Response response = visit.response();
        if (html != null && response != null) {
            html.handOver(response);
        }
        Set<URI> links = new LinkedHashSet<>();
        visit.links().stream().map(SiteLink::url).forEach(links::add);
        // The next crawl finds the sitemaps that the first page declares among its stored links.
        if (visit.isPage()
                && PageUrls.key(visit.url())
                        .equals(PageUrls.key(site.firstVisit().url()))) {
            links.addAll(site.declaredLists());
        }
        return visitor.visit(new Visit(visit, List.copyOf(links), crawler.lastmod(visit.url()), follow));
    }

    @Override
    public boolean accept(Boolean gavePage) {
        return gavePage;
    }

    @Override
    public void pending(int urls) {
        visitor.pending(urls);
    }

    private record Visit(PageVisit visit, List<URI> links, String sitemapLastmod, Consumer<URI> follower)
            implements SiteCrawler.Visit, RenderedVisit {
        @Override
        public @Nullable Rendering rendering() {
            return visit.rendering();
        }

        @Override
        public URI url() {
            return visit.url();
        }

        @Override
        public SiteCrawler.Outcome outcome() {
            return visit.outcome();
        }

        @Override
        public Optional<Response> response() {
            return Optional.ofNullable(visit.response());
        }

        @Override
        public Optional<WebContextException> failure() {
            return Optional.ofNullable(visit.failure());
        }

        @Override
        public void follow(URI link) {
            follower.accept(link);
        }
    }
}

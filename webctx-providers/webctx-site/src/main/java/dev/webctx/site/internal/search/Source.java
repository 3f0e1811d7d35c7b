package dev.webctx.site.internal.search;

import dev.webctx.api.SiteLink;
import dev.webctx.common.url.SiteArea;
import dev.webctx.site.internal.TimeShares;
import dev.webctx.site.internal.crawl.Crawler;
import dev.webctx.site.internal.crawl.MarkdownLinkList;
import dev.webctx.site.internal.crawl.PageUrls;
import dev.webctx.site.internal.crawl.Site;
import dev.webctx.site.internal.http.SameOrigin;
import dev.webctx.site.internal.index.IndexBuilder;
import dev.webctx.site.internal.sitemap.PublishedPages;
import dev.webctx.spi.Call;
import java.net.URI;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Something that may give an index: a kind of file under a folder, or the pages under a URL. */
record Source(Kind kind, URI url) {
    enum Kind {
        SPHINX,
        MKDOCS,
        INVENTORY,
        LLMS_TXT,
        MAP
    }

    private static final int MAX_PAGES = 5_000;
    private static final Duration MAX_CRAWL = Duration.ofSeconds(20);

    /** Adds the pages that the source gives, which may be none, and returns false if a crawl was cut short. */
    boolean addTo(IndexBuilder index, Call call) {
        Manual manual = new Manual(url, index, call);
        switch (kind) {
            case SPHINX -> SphinxIndex.read(manual);
            case MKDOCS -> MkDocsIndex.read(manual);
            case INVENTORY -> manual.inventory().ifPresent(inventory -> inventory.addTo(manual));
            case LLMS_TXT -> addLlmsTxt(manual, call);
            case MAP -> {
                return addMap(index, call);
            }
        }
        return true;
    }

    private void addLlmsTxt(Manual manual, Call call) {
        SiteArea site = SiteArea.under(url);
        manual.file("llms.txt", MarkdownLinkList.MAX_BYTES).stream()
                .flatMap(file -> MarkdownLinkList.of(file, call::checkDeadline).stream())
                .filter(link -> site.isSameSite(link.url()) && PageUrls.mayBePage(link.url()))
                .forEach(link -> manual.index()
                        .page(
                                SameOrigin.move(link.url(), url),
                                link.title().orElse(""),
                                link.description().orElse("")));
    }

    /** A sitemap gives only paths, so its pages are visited too, as far as time allows. */
    private boolean addMap(IndexBuilder index, Call call) {
        Site site = Site.open(url, call);
        List<SiteLink> published =
                PublishedPages.read(site, MAX_PAGES, page -> true, call).all().links();
        Crawler crawler = Crawler.forSurvey(site, MAX_PAGES);
        published.forEach(page -> crawler.seed(page, ""));
        PageIndexer indexer = new PageIndexer(index);
        Optional<String> cut =
                crawler.run(indexer, Collections.min(List.of(MAX_CRAWL, TimeShares.forOneStage(call))), call);
        List<SiteLink> unvisited = crawler.unvisited();
        if (published.isEmpty()
                && unvisited.isEmpty()
                && indexer.isEmpty()
                && site.failure().isPresent()) {
            throw site.failure().get();
        }
        published.forEach(index::page);
        unvisited.stream().limit(MAX_PAGES).forEach(index::page);
        return cut.isEmpty() && !crawler.canResume();
    }
}

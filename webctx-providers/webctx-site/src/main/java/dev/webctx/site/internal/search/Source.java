package dev.webctx.site.internal.search;

import dev.webctx.api.SiteLink;
import dev.webctx.common.url.SiteArea;
import dev.webctx.site.internal.OwnOrigin;
import dev.webctx.site.internal.Patience;
import dev.webctx.site.internal.index.IndexBuilder;
import dev.webctx.site.internal.map.Crawler;
import dev.webctx.site.internal.map.Listing;
import dev.webctx.site.internal.map.LlmsTxt;
import dev.webctx.site.internal.map.PageUrls;
import dev.webctx.site.internal.map.PublishedPages;
import dev.webctx.site.internal.map.Site;
import dev.webctx.spi.Call;
import java.net.URI;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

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
            case LLMS_TXT -> addLlmsTxt(manual);
            case MAP -> {
                return addMap(index, call);
            }
        }
        return true;
    }

    private void addLlmsTxt(Manual manual) {
        SiteArea site = SiteArea.under(url);
        manual.file("llms.txt", LlmsTxt.MAX_BYTES).stream()
                .flatMap(file -> LlmsTxt.links(file.url(), file.text()).stream())
                .filter(link -> site.isSameSite(link.url()) && PageUrls.mayBePage(link.url()))
                .forEach(link -> manual.index()
                        .page(
                                OwnOrigin.move(link.url(), url),
                                link.title().orElse(""),
                                link.description().orElse("")));
    }

    /** A sitemap gives only paths, so its pages are visited too, as far as time allows. */
    private boolean addMap(IndexBuilder index, Call call) {
        Site site = Site.open(url, call);
        List<SiteLink> published = PublishedPages.of(site, MAX_PAGES, call).links();
        Crawler crawler = Crawler.ofText(
                site,
                MAX_PAGES,
                (link, passages) -> {
                    int page = index.page(link);
                    passages.forEach(
                            passage -> index.section(page, passage.anchor(), passage.heading(), passage.text()));
                },
                call);
        Listing crawled = crawler.crawl(published, Collections.min(List.of(MAX_CRAWL, Patience.forOneStage(call))));
        if (published.isEmpty() && crawled.links().isEmpty() && site.failure().isPresent()) {
            throw site.failure().get();
        }
        published.forEach(index::page);
        crawled.links().forEach(index::page);
        return !crawled.isTruncated();
    }
}

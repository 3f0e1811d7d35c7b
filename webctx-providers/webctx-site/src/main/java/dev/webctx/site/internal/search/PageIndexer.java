package dev.webctx.site.internal.search;

import dev.webctx.api.SiteLink;
import dev.webctx.common.content.HtmlDocument;
import dev.webctx.site.internal.crawl.CrawlVisitor;
import dev.webctx.site.internal.crawl.PageUrls;
import dev.webctx.site.internal.crawl.PageVisit;
import dev.webctx.site.internal.index.IndexBuilder;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Adds the text of the pages that a crawl visits to an index. */
final class PageIndexer implements CrawlVisitor<PageIndexer.Text> {
    private final IndexBuilder index;
    private boolean empty = true;

    /** A page's sections. The link is null if the visit gave no page. */
    record Text(@Nullable SiteLink link, List<PageSection> sections) {}

    PageIndexer(IndexBuilder index) {
        this.index = index;
    }

    boolean isEmpty() {
        return empty;
    }

    @Override
    public Optional<Text> resultWithoutRequest(SiteLink link) {
        return PageUrls.extension(link.url()).equals("pdf") ? Optional.of(new Text(link, List.of())) : Optional.empty();
    }

    @Override
    public Text read(PageVisit visit, Consumer<URI> follow) {
        HtmlDocument html = visit.html();
        return new Text(visit.isPage() ? visit.link() : null, html == null ? List.of() : PageSection.allOf(html));
    }

    @Override
    public boolean accept(Text text) {
        if (text.link == null) {
            return false;
        }
        int page = index.page(text.link);
        text.sections.forEach(section -> index.section(page, section.anchor(), section.heading(), section.text()));
        empty = false;
        return true;
    }
}

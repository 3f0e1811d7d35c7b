package dev.webctx.site.internal.crawl;

import dev.webctx.api.Reason;
import dev.webctx.api.SiteLink;
import dev.webctx.api.WebContextException;
import dev.webctx.common.content.HtmlDocument;
import dev.webctx.common.render.Rendering;
import dev.webctx.spi.Response;
import dev.webctx.spi.SiteCrawler.Outcome;
import java.net.URI;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What became of one URL.
 *
 * @param link the URL, with the page's own title and description if it is HTML
 * @param links where the page leads, on any site
 * @param failure present unless there {@linkplain #isPage() is a page}
 * @param placeholder what the response holds in place of the page
 * @param rendering what came of running the page's scripts, if that was tried. The response is then the rendered one, unless
 *     it failed
 */
public record PageVisit(
        SiteLink link,
        Outcome outcome,
        @Nullable Response response,
        @Nullable HtmlDocument html,
        List<SiteLink> links,
        @Nullable WebContextException failure,
        Placeholder placeholder,
        @Nullable Rendering rendering) {
    PageVisit(
            SiteLink link,
            Outcome outcome,
            @Nullable Response response,
            @Nullable HtmlDocument html,
            List<SiteLink> links,
            @Nullable WebContextException failure,
            Placeholder placeholder) {
        this(link, outcome, response, html, links, failure, placeholder, null);
    }

    /** What a site can send in place of a page, where that matters beyond the failure's reason. */
    public enum Placeholder {
        NONE,
        /** A bot challenge, which hides a page that is probably there. */
        CHALLENGE,
        /** An empty shell for a script. It counts as downloaded, since a reader may yet find its content. */
        SHELL
    }

    static PageVisit failed(SiteLink link, Outcome outcome, WebContextException failure) {
        return new PageVisit(link, outcome, null, null, List.of(), failure, Placeholder.NONE);
    }

    /** Returns the page's own URL if there is a page, else the URL that was asked for. */
    public URI url() {
        return link.url();
    }

    /** Returns whether the page was downloaded or its stored copy confirmed. */
    public boolean isPage() {
        return outcome == Outcome.DOWNLOADED || outcome == Outcome.UNCHANGED;
    }

    /** Returns whether the visit failed though a page is probably there. */
    public boolean hidesAPage() {
        return failure != null
                && outcome == Outcome.FAILED
                && (failure.isTemporary()
                        || failure.reason() == Reason.TIMEOUT
                        || failure.reason() == Reason.TOO_LARGE
                        || placeholder == Placeholder.CHALLENGE);
    }

    PageVisit withUrl(URI url) {
        return withLink(
                SiteLink.of(url, link.title().orElse(null), link.description().orElse(null)));
    }

    PageVisit withLink(SiteLink other) {
        return new PageVisit(other, outcome, response, html, links, failure, placeholder, rendering);
    }

    PageVisit withRendering(Rendering tried) {
        return new PageVisit(link, outcome, response, html, links, failure, placeholder, tried);
    }

    PageVisit withLinks(List<SiteLink> others) {
        return new PageVisit(link, outcome, response, html, others, failure, placeholder, rendering);
    }
}

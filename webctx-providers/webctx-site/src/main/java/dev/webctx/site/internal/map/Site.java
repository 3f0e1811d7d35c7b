package dev.webctx.site.internal.map;

import dev.webctx.api.SiteLink;
import dev.webctx.api.WebContextException;
import dev.webctx.common.url.SiteArea;
import dev.webctx.common.url.Urls;
import dev.webctx.site.internal.OwnOrigin;
import dev.webctx.site.internal.robots.RobotsTxt;
import dev.webctx.spi.Call;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A site as one call finds it: where its first page leads, and what its robots.txt allows. All further URLs are put on
 * the origin that answered, so that no file of the site can send a request to another host.
 */
public final class Site {
    private static final int MAX_FOLDERS = 4;

    private final URI url;
    private final SiteArea area;
    private final Landing landing;

    private Site(URI asked, Landing landing) {
        this.landing = landing;
        this.url = SiteArea.under(asked).contains(landing.url()) ? onOwnOrigin(asked) : movedUrl(asked);
        this.area = SiteArea.under(url);
    }

    /**
     * Opens a site in order to crawl it.
     *
     * @throws WebContextException if the request for its robots.txt gets no response
     */
    public static Site open(URI url, Call call) {
        return new Site(url, Landing.from(url, origin -> RobotsTxt.fetch(origin, call), call));
    }

    /** Opens a site as a single read would, without asking robots.txt. */
    public static Site glanceAt(URI url, Call call) {
        return new Site(url, Landing.from(url, origin -> RobotsTxt.NONE, call));
    }

    /** Returns the page that a link of the site leads to, as far as these rules allow and without leaving its origin. */
    public static Optional<HtmlPage> peekAt(URI link, RobotsTxt robots, Call call) {
        Function<URI, RobotsTxt> rules =
                url -> Urls.origin(url).equals(Urls.origin(link)) ? robots : RobotsTxt.UNREACHABLE;
        return Optional.ofNullable(Landing.from(link, rules, call).page());
    }

    /** Returns the URL that was asked for, or where the site has moved it. */
    public URI url() {
        return url;
    }

    /** Returns the page that the URL leads to, if that is HTML. */
    public Optional<HtmlPage> firstPage() {
        return Optional.ofNullable(landing.page());
    }

    /** Returns why the URL led to no page. */
    public Optional<WebContextException> failure() {
        return Optional.ofNullable(landing.failure());
    }

    /** Returns the folders in which the site's own files may lie: from the first page's up to the top one. */
    public List<URI> folders() {
        List<URI> folders = new ArrayList<>();
        URI folder = SiteArea.under(landing.url()).folder();
        while (!folder.getRawPath().equals("/") && folders.size() < MAX_FOLDERS) {
            folders.add(folder);
            folder = Urls.resolve(folder, "..").orElseThrow();
        }
        return Stream.concat(folders.stream(), Stream.of(area.folder(), folder.resolve("/")))
                .distinct()
                .toList();
    }

    /** Returns a URL of this site on the origin that answered, without a fragment. Returns nothing for another site's. */
    public Optional<URI> own(URI target) {
        return area.isSameSite(target) ? Optional.of(onOwnOrigin(target)) : Optional.empty();
    }

    /** Returns the link as the map lists it, if it leads to a page under the site's URL. */
    public Optional<SiteLink> listable(SiteLink link) {
        return area.contains(link.url()) && PageUrls.mayBePage(link.url())
                ? Optional.of(SiteLink.of(
                        onOwnOrigin(link.url()),
                        link.title().orElse(null),
                        link.description().orElse(null)))
                : Optional.empty();
    }

    /**
     * Returns whether the links make a crawl needless. They do not if they name only the first page, or none of the
     * pages below it, as a sitemap does that lists only the home page of each version of a manual.
     */
    public boolean isCoveredBy(List<SiteLink> links) {
        String first = PageUrls.key(landing.url());
        return reachBelowFirstPage(links)
                || (isFirstPageALeaf()
                        && links.stream()
                                .anyMatch(link -> !PageUrls.key(link.url()).equals(first)));
    }

    /** Returns whether robots.txt lets a crawler request the URL. */
    public boolean allows(URI target) {
        return robots().allows(target);
    }

    RobotsTxt robots() {
        return landing.robots();
    }

    boolean contains(URI target) {
        return area.contains(target);
    }

    URI folder() {
        return area.folder();
    }

    /** A site that has moved may greet its visitors with one page among others, such as {@code /docs/welcome}. */
    private URI movedUrl(URI asked) {
        URI parent = Urls.resolve(SiteArea.under(landing.url()).folder(), "..").orElseThrow();
        boolean wholeOldSite =
                parent.getRawPath().equals("/") && SiteArea.under(asked).isSameSite(parent);
        boolean amongOthers = firstPage().stream()
                .flatMap(page -> page.links().stream())
                .anyMatch(link -> SiteArea.under(parent).contains(link.url()));
        return isFirstPageALeaf() && amongOthers && !wholeOldSite ? parent : landing.url();
    }

    private boolean isFirstPageALeaf() {
        return !reachBelowFirstPage(firstPage().map(HtmlPage::links).orElse(List.of()));
    }

    private boolean reachBelowFirstPage(List<SiteLink> links) {
        SiteArea below = SiteArea.under(landing.url());
        String first = PageUrls.key(landing.url());
        return links.stream()
                .anyMatch(link ->
                        below.contains(link.url()) && !PageUrls.key(link.url()).equals(first));
    }

    private URI onOwnOrigin(URI target) {
        return OwnOrigin.move(target, landing.url());
    }
}

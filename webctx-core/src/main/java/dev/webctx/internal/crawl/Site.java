package dev.webctx.internal.crawl;

import static java.util.Objects.requireNonNullElse;

import dev.webctx.api.SiteLink;
import dev.webctx.api.SkipReason;
import dev.webctx.internal.robots.RobotsTxt;
import dev.webctx.kit.url.HashRoutes;
import dev.webctx.kit.url.PageUrls;
import dev.webctx.kit.url.SiteArea;
import dev.webctx.kit.url.UrlCredentials;
import dev.webctx.kit.url.Urls;
import dev.webctx.spi.PageLinks;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A site as a crawl finds it: where its first page leads, and what its robots.txt allows. A failure of the first page is
 * kept, not thrown, since the site may still publish a sitemap. All further URLs are put on the origin that answered, so
 * that no file of the site can send a request to another host. Thread-safe.
 */
final class Site {
    private static final int MAX_FOLDERS = 4;

    /** A crawl keeps to the rules that it started with, however long it takes. */
    private final Map<String, RobotsTxt> rulesByOrigin = new ConcurrentHashMap<>();

    private final boolean isRefresh;
    private final boolean routesArePages;
    final URI asked;
    // What became of the URL that was asked for.
    final UrlOutcome first;
    // The URL that was asked for, or where the site has moved it.
    final URI url;
    final SiteArea area;

    /** Asks for the first page, which is not downloaded if it is stored and unchanged. */
    Site(URI start, CrawlPlan plan, boolean obeyRobots, CrawlCall crawl) {
        this.isRefresh = !plan.known().byKey().isEmpty();
        this.routesArePages = crawl.isBrowserOn();
        this.asked = UrlCredentials.withoutSessionIds(start);
        Function<URI, RobotsTxt> robots = target -> obeyRobots ? rules(target, crawl) : RobotsTxt.NONE;
        UrlOutcome end = new PageVisitor(crawl, plan, robots, true)
                .visit(start, "", (from, to) -> mayFollowFromStart(from, to, crawl) ? to : null);
        this.first = end.kind() == UrlOutcome.Kind.OUT_OF_SCOPE ? JobEvaluator.strayed(SiteLink.of(asked), end) : end;
        this.url = rootUrl(crawl);
        this.area = SiteArea.under(url);
    }

    /** Returns the first page's links and directives, which are none if there is no such page. */
    PageLinks firstLinks() {
        return requireNonNullElse(first.links(), PageLinks.of(List.of()));
    }

    /** Returns the rules for a URL. A refresh may remove pages by them, so it asks the site and not the cache. */
    RobotsTxt rules(URI target, CrawlCall crawl) {
        return rulesByOrigin.computeIfAbsent(Urls.origin(target), origin -> crawl.robots(target, isRefresh));
    }

    RobotsTxt firstRules(CrawlCall crawl) {
        return rules(first.url(), crawl);
    }

    /** Returns the folders in which the site's own files may lie: from the first page's up to the top one. */
    List<URI> folders() {
        List<URI> folders = new ArrayList<>();
        URI folder = SiteArea.under(first.url()).folder();
        while (!folder.getRawPath().equals("/") && folders.size() < MAX_FOLDERS) {
            folders.add(folder);
            folder = parentOf(folder);
        }
        return Stream.concat(folders.stream(), Stream.of(area.folder(), folder.resolve("/")))
                .distinct()
                .toList();
    }

    /** Returns a URL of this site on the origin that answered, with no fragment but a route, or null for another site's. */
    @Nullable
    URI own(URI target) {
        return area.isSameSite(target) ? onOwnOrigin(target) : null;
    }

    /** Returns whether a URL belongs to the site: it lies under the site's URL, or is its first page. */
    boolean contains(URI target) {
        return area.contains(target) || (first.exists() && PageUrls.key(target).equals(PageUrls.key(first.url())));
    }

    /** Returns the folder above, if the first page links to others there, for a start that has given no other page. */
    Optional<URI> neighbourhood() {
        URI parent = parentOf(area.folder());
        // A script such as /pages/view.action?id=7 shows pages whose other addresses may lie anywhere.
        Stream<URI> above = url.getRawQuery() == null ? Stream.of(parent) : Stream.of(parent, parent.resolve("/"));
        return above.filter(this::linksToNeighboursIn).findFirst();
    }

    private boolean linksToNeighboursIn(URI parent) {
        SiteArea around = SiteArea.under(parent);
        return first.targets().stream()
                .map(SiteLink::url)
                .filter(link -> around.contains(link) && !area.contains(link))
                .anyMatch(link -> !PageUrls.key(link).equals(PageUrls.key(parent)));
    }

    /** The application chose the start, but not where the site sends it. */
    private static boolean mayFollowFromStart(URI from, URI to, CrawlCall crawl) {
        return crawl.refusal(to, false) != SkipReason.ACTION
                || PageUrls.key(from).equals(PageUrls.key(to));
    }

    private URI rootUrl(CrawlCall crawl) {
        URI wiki = wikiFolder(crawl);
        if (wiki != null) {
            return wiki;
        }
        SiteArea given = SiteArea.under(asked);
        if (given.contains(first.url())) {
            return onOwnOrigin(asked);
        }
        SiteArea below = SiteArea.under(first.url());
        // A start such as /help may lead to /help~12 or /help.html, while the other pages stay under it.
        boolean beside = given.isSameSite(first.url())
                && first.url().getRawPath().startsWith(asked.getRawPath().replaceFirst("/$", ""));
        if (beside && linksInto(given) && (below.contains(asked) || !linksInto(below))) {
            return onOwnOrigin(asked);
        }
        URI parent = parentOf(below.folder());
        // Or it leads to a greeting of another name, such as /welcome, whose links mostly lead back.
        if (leadsBack(given, SiteArea.under(parent)) && !linksInto(below)) {
            return onOwnOrigin(asked);
        }
        // A site that has moved may greet its visitors with one page among others, such as /docs/welcome.
        boolean wholeOldSite = parent.getRawPath().equals("/") && given.isSameSite(parent);
        boolean amongOthers = linksInto(SiteArea.under(parent)) && !linksInto(below);
        return amongOthers && !wholeOldSite && crawl.isInScope(parent) ? parent : Urls.withoutFragment(first.url());
    }

    /** Any page of a MediaWiki stands for the wiki, which is the folder that holds both its pages and its API. */
    private @Nullable URI wikiFolder(CrawlCall crawl) {
        SiteArea around = SiteArea.under(first.url());
        URI api = firstLinks().lists().stream()
                .filter(list -> PageUrls.isWikiApi(list) && around.isSameSite(list))
                .findFirst()
                .orElse(null);
        if (api == null) {
            return null;
        }
        URI folder = first.url().resolve(".");
        while (!api.getRawPath().startsWith(folder.getRawPath()) && crawl.isInScope(parentOf(folder))) {
            folder = parentOf(folder);
        }
        return crawl.isInScope(folder) ? folder : null;
    }

    /** A stale link or two to an old place do not outweigh those to the first page's new neighbours. */
    private boolean leadsBack(SiteArea given, SiteArea around) {
        long back = countLinks(given::contains);
        boolean isTop = around.folder().getRawPath().equals("/");
        return given.isSameSite(first.url())
                && back > 0
                && (isTop || back >= countLinks(link -> around.contains(link) && !given.contains(link)));
    }

    private boolean linksInto(SiteArea other) {
        return countLinks(other::contains) > 0;
    }

    private long countLinks(Predicate<URI> wanted) {
        String own = PageUrls.key(first.url());
        String start = PageUrls.key(asked);
        return first.targets().stream()
                .filter(link -> wanted.test(link.url()))
                .map(link -> PageUrls.key(link.url()))
                .filter(key -> !key.equals(own) && !key.equals(start))
                .count();
    }

    private URI onOwnOrigin(URI target) {
        URI moved = PageUrls.moveTo(first.url(), target);
        return routesArePages ? HashRoutes.withRouteOf(target, moved) : moved;
    }

    private static URI parentOf(URI folder) {
        return Urls.resolve(folder, "..").orElseThrow();
    }
}

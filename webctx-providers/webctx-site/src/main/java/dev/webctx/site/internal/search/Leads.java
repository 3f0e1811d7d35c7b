package dev.webctx.site.internal.search;

import static java.util.Comparator.comparingInt;

import dev.webctx.api.Reason;
import dev.webctx.api.SiteLink;
import dev.webctx.api.WebContextException;
import dev.webctx.common.content.HtmlDocument;
import dev.webctx.common.url.SiteArea;
import dev.webctx.site.internal.crawl.PageUrls;
import dev.webctx.site.internal.crawl.Site;
import dev.webctx.site.internal.http.SameOrigin;
import dev.webctx.site.internal.robots.RobotsByOrigin;
import dev.webctx.spi.Call;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Where a site's search index may be.
 *
 * @param area the part of the site to search, where the site has moved it
 * @param sources the published files to try, best first
 * @param denial the first page's, which is the answer if none of the files is there
 */
record Leads(SiteArea area, List<Source> sources, Optional<WebContextException> denial) {
    private static final int MAX_VISITS = 5;
    private static final Pattern USUAL_CHOICE = Pattern.compile("(?i).*/(latest|stable|current|en)/.*");
    private static final Pattern MANUAL_FOLDER = Pattern.compile(
            "(?i)(/(docs?|documentation|manual|guide|handbook|reference|api|html|latest|stable|current|main|master|dev"
                    + "|v?\\d{1,2}(\\.\\w++){0,2}|[a-z]{2}([-_][a-z]{2,4})?)){1,4}/");

    /**
     * Looks at the site's first page, and unless that belongs to a manual, at a few pages that it links to.
     *
     * @param anyLinks whether to follow links whose paths do not look like a manual's
     * @throws WebContextException if the site cannot be reached
     */
    static Leads find(URI url, boolean anyLinks, Call call) {
        Site site = Site.openIgnoringRobots(url, call);
        site.failure().filter(failure -> !isMissing(failure)).ifPresent(failure -> {
            throw failure;
        });
        SiteArea area = SiteArea.under(site.url());
        List<Source> declared = site.firstPage().map(ManualRoots::declaredBy).orElse(List.of());
        List<Source> manuals = declared.isEmpty() ? linked(site, anyLinks, call) : declared;
        Set<Source> sources = new LinkedHashSet<>(declared);
        for (URI folder : List.of(site.folders().get(0), area.folder())) {
            sources.add(new Source(Source.Kind.SPHINX, folder));
            sources.add(new Source(Source.Kind.MKDOCS, folder));
        }
        sources.addAll(manuals);
        manuals.forEach(manual -> sources.add(new Source(Source.Kind.INVENTORY, manual.url())));
        site.folders().forEach(folder -> sources.add(new Source(Source.Kind.LLMS_TXT, folder)));
        return new Leads(
                area, List.copyOf(sources), site.failure().filter(failure -> failure.reason() == Reason.BLOCKED));
    }

    /** A folder without an index page answers 404 or 403, and may hold a search index all the same. */
    private static boolean isMissing(WebContextException failure) {
        return failure.reason() == Reason.NOT_FOUND || failure.reason() == Reason.BLOCKED;
    }

    /** Goes depth first, since a list of languages may lead to a list of versions. */
    private static List<Source> linked(Site site, boolean anyLinks, Call call) {
        Deque<URI> links = new ArrayDeque<>();
        site.firstPage().ifPresent(page -> links.addAll(promisingLinks(page, site.url(), anyLinks)));
        RobotsByOrigin robots = RobotsByOrigin.obeyed();
        List<Source> found = List.of();
        for (int visits = 0; visits < MAX_VISITS && found.isEmpty() && !links.isEmpty(); visits++) {
            URI link = links.remove();
            Optional<HtmlDocument> page = Site.fetchLinked(link, robots, call);
            // What a lack of time hid must not be kept as the answer.
            call.checkDeadline();
            found = page.map(ManualRoots::declaredBy).orElse(List.of());
            page.flatMap(next -> promisingLinks(next, link, false).stream().findFirst())
                    .ifPresent(links::push);
        }
        return found;
    }

    /** Returns one link into each folder below a URL, best first. */
    private static List<URI> promisingLinks(HtmlDocument page, URI under, boolean anyLinks) {
        SiteArea area = SiteArea.under(under);
        Set<String> folders = new HashSet<>(Set.of(""));
        return page.links().stream()
                .map(SiteLink::url)
                .filter(link -> area.contains(link) && PageUrls.mayBePage(link))
                .filter(link -> anyLinks || promise(link, area) > 0)
                .sorted(comparingInt(link -> -promise(link, area)))
                .filter(link -> folders.add(topFolder(link, area)))
                .map(link -> SameOrigin.move(link, under))
                .toList();
    }

    /** Ranks a current or English version above any folder named like a manual's, and that above the rest. */
    private static int promise(URI link, SiteArea area) {
        String path = below(link, area);
        if (!MANUAL_FOLDER.matcher(path).lookingAt()) {
            return 0;
        }
        return USUAL_CHOICE.matcher(path).matches() ? 2 : 1;
    }

    private static String topFolder(URI link, SiteArea area) {
        String path = below(link, area);
        return path.substring(1, Math.max(1, path.indexOf('/', 1)));
    }

    private static String below(URI link, SiteArea area) {
        String path = SiteArea.under(link).folder().getRawPath();
        return path.substring(Math.min(path.length(), area.folder().getRawPath().length()) - 1);
    }
}

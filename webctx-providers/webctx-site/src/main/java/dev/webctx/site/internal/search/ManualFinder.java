package dev.webctx.site.internal.search;

import static java.util.Comparator.comparingInt;

import dev.webctx.api.SiteLink;
import dev.webctx.kit.url.PageUrls;
import dev.webctx.kit.url.SiteArea;
import dev.webctx.spi.Call;
import dev.webctx.spi.Crawler;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the manuals that a site's first page leads to. Of one manual's versions and languages, it takes one. */
final class ManualFinder {
    static final int MAX_MANUALS = 12;

    private static final int MANUAL_BYTES = 2_000;
    private static final int MAX_MISSES = 6;
    private static final int MAX_LINKS = 100;
    private static final int LINKS_OF_A_LIST = 2 * MAX_MANUALS;
    private static final String EDITION = "(?:latest|stable|current|main|master|dev|v?\\d{1,2}(?:\\.\\w++){0,2}|(?:"
            + String.join("|", Locale.getISOLanguages()) + ")(?:[-_][a-z]{2,4})?)";
    private static final Pattern EDITIONS = Pattern.compile("(?i)(?:/" + EDITION + "(?=/)){1,4}");
    private static final Pattern USUAL_EDITION = Pattern.compile("(?i)/(?:latest|stable|current|en)/");
    private static final Pattern MANUAL_FOLDER = Pattern.compile(
            "(?i)/(?:(?:api|java)?docs?|documentation|manual|guide|handbook|reference|api|html|projects|" + EDITION
                    + ")/");

    private final SiteArea area;
    private final boolean anyLinks;
    private final Set<URI> seenFolders = new HashSet<>();
    private final List<List<IndexFile>> manuals = new ArrayList<>();
    private @Nullable URI ownRoot;

    /**
     * What was found.
     *
     * @param manuals for each, the files that may index it, best first
     * @param complete false if the search for manuals stopped at a limit while it was still finding them
     */
    record Result(List<List<IndexFile>> manuals, boolean complete) implements ExpiringCache.Value {
        @Override
        public long bytes() {
            return (long) MANUAL_BYTES * manuals.size();
        }
    }

    /** {@code anyLinks} is whether to follow links whose paths do not look like a manual's. */
    ManualFinder(SiteArea area, boolean anyLinks) {
        this.area = area;
        this.anyLinks = anyLinks;
    }

    /** Returns one link into each folder of the area, the likeliest to be a manual's first. */
    static List<URI> linksOf(Crawler.Visit page, SiteArea area) {
        Set<URI> folders =
                new HashSet<>(List.of(area.folder(), folderOf(page.link().url())));
        Map<String, Integer> countsByTopFolder = new HashMap<>();
        Map<URI, Integer> turns = new HashMap<>();
        List<URI> links = new ArrayList<>();
        for (SiteLink link : page.targets()) {
            if (area.contains(link.url()) && PageUrls.mayBePage(link.url()) && !PageUrls.namesABinary(link.url())) {
                URI url = PageUrls.moveTo(page.link().url(), link.url());
                if (folders.add(folderOf(url))) {
                    // Folders take turns, so that the many links into a blog do not hide one into a manual.
                    turns.put(url, countsByTopFolder.merge(topFolder(url, area), 1, Integer::sum));
                    links.add(url);
                }
            }
        }
        links.sort(
                comparingInt((URI link) -> -likelihood(link, area)).thenComparing(link -> turns.getOrDefault(link, 0)));
        return List.copyOf(links.subList(0, Math.min(links.size(), MAX_LINKS)));
    }

    /** Leaves out the manual of the first page, and its other editions. Further manuals may lie between its pages. */
    void skip(URI root, Collection<URI> pages) {
        ownRoot = root;
        pages.forEach(page -> seenFolders.add(folderOf(page)));
    }

    /** Goes depth first, since a list of languages may lead to a list of versions, or a portal to its manuals. */
    Result find(List<URI> firstLinks, Call call) {
        Deque<URI> links = new ArrayDeque<>(firstLinks);

        int misses = 0;
        while (misses < MAX_MISSES && !links.isEmpty()) {
            URI link = links.remove();
            if (!isWorthAVisit(link) || !call.isInScope(link)) {
                continue;
            }
            if (manuals.size() == MAX_MANUALS) {
                return new Result(List.copyOf(manuals), false);
            }
            seenFolders.add(folderOf(link));
            Crawler.Visit page = call.crawler().visit(link);
            // What a lack of time hid must not be kept as the answer.
            call.checkDeadline();
            List<IndexFile> declared = ManualRoots.declaredBy(page);
            if (!declared.isEmpty() && isNew(declared.get(0).folder())) {
                manuals.add(Stream.concat(declared.stream(), ManualRoots.inventoriesOf(declared).stream())
                        .toList());
                misses = 0;
            } else {
                misses++;
                if (declared.isEmpty()) {
                    pushLinksBelow(link, page, links);
                }
            }
        }
        return new Result(List.copyOf(manuals), true);
    }

    private void pushLinksBelow(URI link, Crawler.Visit page, Deque<URI> links) {
        SiteArea below = SiteArea.under(link);
        boolean portal = likelihood(link, area) > 0;
        List<URI> found = linksOf(page, below).stream().limit(LINKS_OF_A_LIST).toList();
        for (int i = found.size() - 1; i >= 0; i--) {
            if (likelihood(found.get(i), below) > 0) {
                links.addFirst(found.get(i));
            }
        }
        found.stream().filter(other -> portal && likelihood(other, below) == 0).forEach(links::addLast);
    }

    private boolean isWorthAVisit(URI link) {
        return (anyLinks || likelihood(link, area) > 0) && !seenFolders.contains(folderOf(link)) && isNew(link);
    }

    private boolean isNew(URI url) {
        String path = withoutEditions(url);
        if (ownRoot != null && path.startsWith(withoutEditions(ownRoot))) {
            boolean otherEdition = !folderOf(url).getRawPath().startsWith(ownRoot.getRawPath())
                    || path.startsWith("*/", withoutEditions(ownRoot).length());
            if (otherEdition || url.equals(ownRoot)) {
                return false;
            }
        }
        return manuals.stream()
                .noneMatch(files -> path.startsWith(withoutEditions(files.get(0).folder())));
    }

    /** Gives {@code /docs/1.0/} and {@code /docs/en/latest/} the same path. */
    private static String withoutEditions(URI url) {
        return EDITIONS.matcher(folderOf(url).getRawPath()).replaceAll("/*");
    }

    /** Ranks a current or English edition above any folder named like a manual's, and that above the rest. */
    private static int likelihood(URI link, SiteArea area) {
        String path = pathBelow(link, area);
        if (USUAL_EDITION.matcher(path).find()) {
            return 2;
        }
        return MANUAL_FOLDER.matcher(path).lookingAt() ? 1 : 0;
    }

    private static String topFolder(URI link, SiteArea area) {
        String path = pathBelow(link, area);
        return path.substring(1, Math.max(1, path.indexOf('/', 1)));
    }

    private static String pathBelow(URI link, SiteArea area) {
        String path = folderOf(link).getRawPath();
        return path.substring(Math.min(path.length(), area.folder().getRawPath().length()) - 1);
    }

    private static URI folderOf(URI url) {
        return SiteArea.under(url).folder();
    }
}

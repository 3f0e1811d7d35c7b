package dev.webctx.site.internal.search;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.url.SiteArea;
import dev.webctx.spi.Call;
import dev.webctx.spi.Crawler;
import java.net.URI;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where a site's search indexes may be, as far as its first page tells.
 *
 * @param area the part of the site to search, where the site has moved it
 * @param own the files that may index the manual of the first page, best first
 * @param links from the first page, which may lead to other manuals
 * @param llmsTxt the places of llms.txt, nearest first
 * @param denial the first page's, which is the answer if none of the files is there
 */
record IndexLocations(
        SiteArea area,
        List<IndexFile> own,
        List<URI> links,
        List<IndexFile> llmsTxt,
        @Nullable WebContextException denial)
        implements ExpiringCache.Value {
    // A folder without an index page answers 404 or 403, and may hold a search index all the same.
    private static final Set<Reason> NO_INDEX_PAGE = Set.of(Reason.UNSUPPORTED, Reason.NOT_FOUND, Reason.BLOCKED);
    private static final int LINK_BYTES = 400;

    /**
     * Looks at the site's first page.
     *
     * @throws WebContextException if the site cannot be reached
     */
    static IndexLocations find(URI url, Call call) {
        Crawler.Survey site = call.crawler().open(url, 1, false);
        Crawler.Visit first = site.first();
        WebContextException failure = first.download().isPresent() && first.exists()
                ? null
                : first.problem().orElse(null);
        if (failure != null && first.download().isEmpty() && !NO_INDEX_PAGE.contains(failure.reason())) {
            throw failure;
        }
        SiteArea area = SiteArea.under(site.url());
        List<IndexFile> declared = ManualRoots.declaredBy(first);
        Set<IndexFile> own = new LinkedHashSet<>(declared);
        // With no page to name the manual's root, that may be any folder above.
        for (URI folder : failure == null ? List.of(site.folders().get(0), area.folder()) : site.folders()) {
            own.add(new IndexFile(IndexFile.Kind.SPHINX, folder));
            own.add(new IndexFile(IndexFile.Kind.MKDOCS, folder));
            if (failure != null) {
                own.add(new IndexFile(IndexFile.Kind.JAVADOC, folder));
            }
        }
        own.addAll(ManualRoots.inventoriesOf(declared));
        return new IndexLocations(
                area,
                List.copyOf(own),
                ManualFinder.linksOf(first, area),
                site.folders().stream()
                        .map(folder -> new IndexFile(IndexFile.Kind.LLMS_TXT, folder))
                        .toList(),
                failure != null && failure.reason() == Reason.BLOCKED ? failure : null);
    }

    @Override
    public long bytes() {
        return (long) LINK_BYTES * links.size();
    }
}

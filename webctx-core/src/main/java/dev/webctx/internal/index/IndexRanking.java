package dev.webctx.internal.index;

import dev.webctx.api.IndexHit;
import dev.webctx.internal.index.state.SiteState;
import dev.webctx.internal.search.PageVersions;
import dev.webctx.spi.index.IndexFilter;
import dev.webctx.spi.index.IndexStore;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Ranks the pages of some sites: by their words, by their meaning if they are embedded, and by their versions. */
final class IndexRanking {
    // The current version of a page may rank behind all its others.
    private static final int MIN_PAGES = 20;
    private static final int PAGES_WITH_VERSIONS = 150;

    private final IndexStore store;
    private final @Nullable CheckedEmbedder embedder;
    private final IndexFilter filter;

    IndexRanking(ContextIndex index, List<SiteState> sites, IndexFilter filter) {
        this.store = index.store.get();
        this.embedder = sites.stream().allMatch(site -> site.embedderSample().isEmpty()) ? null : index.embedder;
        this.filter = filter;
        if (embedder != null) {
            embedder.requireSameModel(sites);
        }
    }

    static List<IndexHit> bestFirst(Collection<List<IndexHit>> pages) {
        return pages.stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparingDouble(IndexHit::score).reversed())
                .toList();
    }

    /** Returns the passages of each page, in the order of the pages' first ones. */
    static List<List<IndexHit>> byPage(List<IndexHit> hits) {
        Set<String> seen = new HashSet<>();
        Map<URI, List<IndexHit>> pages = new LinkedHashMap<>();
        for (IndexHit hit : hits) {
            // Several sites may hold one page.
            if (seen.add(hit.chunk().id())) {
                pages.computeIfAbsent(HybridRanking.pageOf(hit), page -> new ArrayList<>())
                        .add(hit);
            }
        }
        return List.copyOf(pages.values());
    }

    /** Returns the best chunks of at least that many pages, if there are so many, best first. */
    List<IndexHit> rank(String query, List<String> alternatives, int pages) {
        // A hosted model bills for each text, so only the query is embedded, and once.
        float[] vector = embedder == null ? null : embedder.embedQuery(query);
        List<List<IndexHit>> ranked = byPage(search(query, alternatives, vector, Math.max(pages, MIN_PAGES)));
        if (ranked.size() >= MIN_PAGES && pages < PAGES_WITH_VERSIONS && PageVersions.hasSeveral(ranked)) {
            ranked = byPage(search(query, alternatives, vector, PAGES_WITH_VERSIONS));
        }
        return bestFirst(PageVersions.currentFirst(ranked, query));
    }

    private List<IndexHit> search(String query, List<String> alternatives, float @Nullable [] vector, int pages) {
        if (vector == null) {
            return store.search(query, alternatives, filter, pages);
        }
        int depth = Math.max(pages, HybridRanking.PAGES_OF_EACH_SIDE);
        List<IndexHit> byMeaning = CheckedEmbedder.isZero(vector)
                ? List.of()
                : store.nearest(vector, filter, HybridRanking.CHUNKS_PER_PAGE * depth);
        return HybridRanking.mix(
                query, !alternatives.isEmpty(), store.search(query, alternatives, filter, depth), byMeaning);
    }
}

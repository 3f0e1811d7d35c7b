package dev.webctx.internal.index;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import dev.webctx.api.Chunk;
import dev.webctx.api.IndexHit;
import dev.webctx.api.OriginHeader;
import dev.webctx.api.WebContextException;
import dev.webctx.index.IndexHits;
import dev.webctx.internal.concurrent.Deadline;
import dev.webctx.internal.index.state.SiteState;
import dev.webctx.internal.search.Hit;
import dev.webctx.internal.search.IndexedSites;
import dev.webctx.internal.search.SearchRequest;
import dev.webctx.internal.search.Searcher;
import dev.webctx.internal.search.Snippets;
import dev.webctx.kit.url.Urls;
import dev.webctx.spi.index.Correction;
import dev.webctx.spi.index.IndexFilter;
import java.net.URI;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** One search of the sources that a {@link SourceSelection} covers. */
final class ScopedIndexSearch {
    // Bounds the work for a caller's limit, and leaves room for hits that lack a required keyword.
    private static final int MAX_PAGES = 1_000;
    private static final int PAGES_FOR_KEYWORD = 200;
    // Each takes a look at the page's state, which on a server is a request.
    private static final int PAGES_WITH_EVIDENCE = 10;

    private final ContextIndex index;
    private final SearchRequest request;
    private final VisibleHits visible;
    private final SourceSelection selection;
    private final List<SiteState> sites;
    private final List<String> notesOnHits = new ArrayList<>();
    private final List<String> lacking = new ArrayList<>();
    private final boolean storeIsEmpty;

    /**
     * Selects the sites.
     *
     * @throws WebContextException if there are sites to search, and the context may see none of them
     */
    ScopedIndexSearch(ContextIndex index, SearchRequest request, List<OriginHeader> taskHeaders, Deadline deadline) {
        SiteAccess.Caller caller = index.access.caller(taskHeaders);
        List<SiteState> stored = index.store.sites();
        this.index = index;
        this.request = request;
        this.visible = new VisibleHits(index, caller, request.scope(), deadline);
        this.storeIsEmpty = stored.isEmpty();
        this.selection = new SourceSelection(stored, request, caller);
        this.sites = selection.sites();
    }

    /** Returns this search as one among the providers'. A page that this context has since read anew is no evidence. */
    IndexedSites amongProviders() {
        List<URI> starts =
                sites.stream().map(SiteState::url).filter(Urls::isWeb).toList();
        List<URI> folders =
                sites.stream().flatMap(ScopedIndexSearch::foldersOf).distinct().toList();
        List<String> labels = sites.stream()
                .flatMap(site ->
                        site.source().isNamedByUrl() ? foldersOf(site).map(URI::toString) : Stream.of(site.fullName()))
                .distinct()
                .toList();
        List<String> notes = notesOnSites("The index is empty, so only other providers were asked");
        return new IndexedSites(starts, folders, labels, notes, sites.isEmpty() ? null : this::searchPages);
    }

    IndexHits searchAlone() {
        List<IndexHit> hits = searchChunks().stream().limit(request.limit()).toList();
        List<String> notes = Stream.of(
                        request.notes(), notesOnSites("The index is empty"), notesOnHits, visible.notes())
                .flatMap(List::stream)
                .toList();
        return IndexHits.of(hits, notes);
    }

    private List<String> notesOnSites(String ifEmpty) {
        if (storeIsEmpty) {
            // A mistyped or relative location opens as an empty index.
            return List.of(ifEmpty + "; check its location, or add a site");
        }
        String partial = sites.stream()
                .filter(SiteState::truncated)
                .map(site -> site.source().isWeb() ? site.url().toString() : site.fullName())
                .collect(joining(", "));
        return partial.isEmpty()
                ? List.of()
                : List.of("The index holds only a part of " + partial + ", so pages may be missing");
    }

    private Searcher.Answer searchPages() {
        List<List<IndexHit>> pages = IndexRanking.byPage(searchChunks());
        List<Hit> hits = new ArrayList<>();
        for (int rank = 0; rank < Math.min(pages.size(), request.limit()); rank++) {
            URI url = HybridRanking.pageOf(pages.get(rank).get(0));
            List<StoredCopy> stored = rank < PAGES_WITH_EVIDENCE ? index.store.copies(sites, url) : List.of();
            Instant oldest = null;
            if (!stored.isEmpty() && stored.stream().noneMatch(index.copies::isSuperseded)) {
                oldest = Collections.min(stored, comparing(StoredCopy::retrievedAt))
                        .retrievedAt();
                stored.stream()
                        .flatMap(copy -> copy.noteIfCut().stream())
                        .findFirst()
                        .ifPresent(notesOnHits::add);
            }
            Hit.of(pages.get(rank), oldest, request).ifPresent(hits::add);
        }
        notesOnHits.addAll(visible.notes());
        return new Searcher.Answer(hits, notesOnHits);
    }

    /** Returns the best chunks of at least as many pages as the limit, if there are so many, best first. */
    private List<IndexHit> searchChunks() {
        if (sites.isEmpty()) {
            return List.of();
        }
        IndexFilter within = selection.storeFilter();
        String query = corrected(within);
        String keyword = request.keyword();
        int limit = request.limit();
        // A page that several sites share takes a place for each.
        long wanted =
                (long) (keyword.isEmpty() ? limit : Math.max(limit, PAGES_FOR_KEYWORD)) * Math.min(sites.size(), 2);
        int pages = visible.pagesToRank(sites, (int) Math.min(wanted, MAX_PAGES));
        IndexRanking ranking = new IndexRanking(index, sites, within);
        List<IndexHit> ranked = ranking.rank((query + " " + keyword).strip(), request.alternatives(), pages).stream()
                .filter(hit -> selection.keeps(hit.chunk().url()))
                .toList();
        // The text that a site gives this caller may lack the keyword.
        List<IndexHit> hits = request.withKeyword(visible.of(request.withKeyword(ranked), sites, query, limit));
        // The hits for the other words would otherwise pass for an answer.
        if (!hits.isEmpty() && !lacking.isEmpty()) {
            notesOnHits.add("No page of the index has " + String.join(" or ", lacking));
        }
        return hits;
    }

    /** A correction shows a word of a page, so it is made only from a page that the caller may see. */
    private String corrected(IndexFilter within) {
        String query = request.query();
        for (Correction correction : index.store.get().correct(request.query(), within)) {
            Chunk source = correction.source();
            if (source == null || !correction.holdsBeside(request.alternatives())) {
                lacking.add('"' + correction.typed() + '"');
            } else if (selection.keeps(source.url())
                    && visible.of(List.of(IndexHit.of(source, 1)), sites, correction.word(), 1).stream()
                            .anyMatch(hit -> Snippets.mentions(hit.chunk(), correction.word()))) {
                query = correction.applyTo(query);
                notesOnHits.add(correction.note());
            }
        }
        return query;
    }

    private static Stream<URI> foldersOf(SiteState site) {
        return site.audience().folders().stream().filter(Urls::isWeb);
    }
}

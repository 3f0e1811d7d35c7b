package dev.webctx.internal.index;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.webctx.api.Chunk;
import dev.webctx.api.IndexHit;
import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.internal.concurrent.BackgroundJob;
import dev.webctx.internal.concurrent.Deadline;
import dev.webctx.internal.concurrent.WorkerPool;
import dev.webctx.internal.guard.UrlScope;
import dev.webctx.internal.index.state.SiteState;
import dev.webctx.kit.markdown.Document;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Takes from one search's hits those that its caller may see. A page that came with other headers is first read from the
 * site with the caller's own. One thread uses it at a time.
 */
final class VisibleHits {
    private static final int MAX_PAGES_ASKED = 30;
    private static final Pattern SPACES = Pattern.compile("[^\\p{L}\\p{N}]+");

    private final ContextIndex index;
    private final SiteAccess.Caller caller;
    private final UrlScope scope;
    private final Deadline deadline;
    private final Set<URI> withheld = ConcurrentHashMap.newKeySet();
    private final AtomicInteger pagesAsked = new AtomicInteger();

    VisibleHits(ContextIndex index, SiteAccess.Caller caller, UrlScope scope, Deadline deadline) {
        this.index = index;
        this.caller = caller;
        this.scope = scope;
        this.deadline = deadline;
    }

    /** Returns how many pages to rank, so that enough are left. */
    int pagesToRank(List<SiteState> sites, int wanted) {
        return sites.stream().allMatch(caller::seesAll) ? wanted : wanted + MAX_PAGES_ASKED;
    }

    /** Returns the hits of at least the wanted number of pages, if the caller may see so many, best first. */
    List<IndexHit> of(List<IndexHit> hits, List<SiteState> searched, String query, int wanted) {
        List<SiteState> sites = asOfNow(searched);
        if (sites.stream().allMatch(caller::seesAll)) {
            return hits;
        }
        Queue<List<IndexHit>> pages = new ArrayDeque<>(IndexRanking.byPage(hits));
        WorkerPool workers = index.context.workers();
        // The search still has to answer when a site is slow.
        Deadline forSites = deadline.within(deadline.remaining().dividedBy(2));
        List<List<IndexHit>> visible = new ArrayList<>();
        while (visible.size() < wanted && !pages.isEmpty()) {
            List<BackgroundJob<List<IndexHit>>> checks = new ArrayList<>();
            while (checks.size() < Math.min(wanted - visible.size(), MAX_PAGES_ASKED) && !pages.isEmpty()) {
                List<IndexHit> page = pages.remove();
                checks.add(workers.start(
                        deadline.within(deadline.remaining()), () -> check(page, sites, query, forSites)));
            }
            checks.stream()
                    .map(BackgroundJob::result)
                    .filter(kept -> !kept.isEmpty())
                    .forEach(visible::add);
        }
        return IndexRanking.bestFirst(visible);
    }

    /** Returns how many hits were withheld, and names none. */
    List<String> notes() {
        int count = withheld.size();
        return count == 0
                ? List.of()
                : List.of((count == 1 ? "1 page of the index is" : count + " pages of the index are")
                        + " withheld, since the site did not confirm that this caller may see "
                        + (count == 1 ? "it" : "them"));
    }

    /** Another account may have begun a refresh since the sites were chosen. */
    private List<SiteState> asOfNow(List<SiteState> searched) {
        if (searched.stream().noneMatch(site -> site.audience().needsHeaders())) {
            return searched;
        }
        Map<String, SiteState> now = index.store.sites().stream().collect(toMap(SiteState::key, site -> site));
        return searched.stream().map(site -> now.getOrDefault(site.key(), site)).toList();
    }

    private List<IndexHit> check(List<IndexHit> hits, List<SiteState> sites, String query, Deadline forSites) {
        URI url = HybridRanking.pageOf(hits.get(0));
        List<SiteState> holders =
                sites.stream().filter(site -> site.audience().mayHold(url)).toList();
        if (holders.stream().anyMatch(site -> site.outdated() && Migration.drops(url))) {
            return List.of();
        }
        if (!holders.isEmpty() && holders.stream().allMatch(caller::seesAll)) {
            return hits;
        }
        List<StoredCopy> copies = index.store.copies(holders, url);
        List<IndexHit> kept = fromVisibleCopies(hits, copies);
        if (kept.isEmpty() && copies.stream().anyMatch(copy -> !copy.state().withheld() && !caller.sees(copy))) {
            Page live = readAsCaller(copies.get(0), forSites);
            if (live != null) {
                return proves(live, copies) ? fromVisibleCopies(hits, copies) : fromOwnText(live, hits, query);
            }
        }
        if (kept.isEmpty() && !copies.isEmpty()) {
            withheld.add(url);
        }
        return kept;
    }

    /** A hit does not say which site's copy it is from, but its id follows from its text. */
    private List<IndexHit> fromVisibleCopies(List<IndexHit> hits, List<StoredCopy> copies) {
        List<StoredCopy> visible = copies.stream().filter(caller::sees).toList();
        if (!visible.isEmpty() && visible.size() == copies.size()) {
            return hits;
        }
        Set<String> ids = visible.stream()
                .flatMap(copy -> copy.document().stream())
                .flatMap(document -> document.chunks().stream())
                .map(Chunk::id)
                .collect(toSet());
        return hits.stream().filter(hit -> ids.contains(hit.chunk().id())).toList();
    }

    /** Returns null unless the site gives the caller a page at this very URL. */
    private @Nullable Page readAsCaller(StoredCopy copy, Deadline forSites) {
        Duration left = forSites.remaining();
        if (pagesAsked.incrementAndGet() > MAX_PAGES_ASKED || left.toMillis() <= 0) {
            return null;
        }
        ReadOptions options = copy.state().conversion().toOptions().toBuilder()
                .maxAge(SiteAccess.PROOF_LIFETIME)
                .timeout(left)
                .build();
        return index.readAt(copy.url(), options, scope, caller.taskHeaders());
    }

    private boolean proves(Page live, List<StoredCopy> copies) {
        List<StoredCopy> same = copies.stream()
                .filter(copy -> !copy.state().withheld())
                .filter(copy -> copy.page()
                        .filter(page -> PageComparison.saysTheSame(page, live))
                        .isPresent())
                .toList();
        same.forEach(copy -> caller.proved(copy, live.retrievedAt()));
        return !same.isEmpty();
    }

    /** The site gave the caller other text. Only what matches in that text is a hit, or it would tell of the stored one. */
    private static List<IndexHit> fromOwnText(Page live, List<IndexHit> hits, String query) {
        Set<String> found = hits.stream().map(hit -> hit.chunk().text()).collect(toSet());
        Set<String> words = wordsOf(query);
        ToLongFunction<Chunk> matches = chunk -> (found.contains(chunk.text()) ? 1 : 0)
                + wordsOf(chunk.title() + " " + chunk.text()).stream()
                        .filter(words::contains)
                        .count();
        return Document.of(live).chunks().stream()
                .filter(chunk -> matches.applyAsLong(chunk) > 0)
                .sorted(Comparator.comparingLong(matches).reversed())
                .limit(hits.size())
                .map(chunk -> IndexHit.of(chunk, hits.get(0).score()))
                .toList();
    }

    private static Set<String> wordsOf(String text) {
        return SPACES.splitAsStream(text.toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .collect(toSet());
    }
}

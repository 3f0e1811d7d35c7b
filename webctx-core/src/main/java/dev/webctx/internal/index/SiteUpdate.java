package dev.webctx.internal.index;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.webctx.api.Chunk;
import dev.webctx.api.Page;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.cache.CacheRules;
import dev.webctx.internal.crawl.KnownPage;
import dev.webctx.internal.index.state.Audience;
import dev.webctx.internal.index.state.ConversionOptions;
import dev.webctx.internal.index.state.FolderKeys;
import dev.webctx.internal.index.state.PageContent;
import dev.webctx.internal.index.state.PageState;
import dev.webctx.internal.index.state.SiteState;
import dev.webctx.kit.markdown.Document;
import dev.webctx.spi.index.IndexDocument;
import dev.webctx.spi.index.SiteWriter;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The writing of one run, on the caller's thread and under the site's write lock: it cuts and embeds pages, counts them,
 * and commits every few seconds. Its caller, such as {@link SiteRefresh}, decides what to write.
 *
 * <p>What makes a killed run harmless: each page is stored in one step, with the run's number; and the site's state says
 * that the run is unfinished, and who may see the pages, before any of them is stored.
 */
final class SiteUpdate {
    private static final Duration COMMIT_INTERVAL = Duration.ofSeconds(3);
    private static final int MAX_FAILURES_IN_A_ROW = 10;

    /** How the run reaches one origin. */
    private record Reach(Audience.Origin origin, String account) {}

    final RunTally tally;

    final ContextIndex index;
    final SiteAccess.Caller caller;
    // The pages that the site had when the run began.
    final Set<URI> urlsBefore;

    private final SiteWriter writer;
    private final ConversionOptions conversion;
    private final int pagesBefore;
    private final Map<String, Reach> reachByOrigin = new HashMap<>();
    // For each page that was put since the last commit, what takes it out of the counts if the store rejects it.
    private final Map<URI, Runnable> uncommitted = new HashMap<>();
    private SiteState site;
    private boolean started;
    private boolean siteIsStored;
    private long lastCommit = System.nanoTime();
    private int failuresInARow;

    /** Takes the only URLs that the run may touch, if they are known, and then need not list a large source. */
    SiteUpdate(
            ContextIndex index,
            SiteAccess.Caller caller,
            SiteWriter writer,
            SiteState previous,
            @Nullable Set<URI> only) {
        SiteState.Progress before = previous.progress();
        long run = before.finished() ? before.run() + 1 : before.run();
        this.index = index;
        this.caller = caller;
        this.writer = writer;
        this.site = previous.with(
                new SiteState.Progress(run, false, before.cutShort(), before.pages(), before.refreshedAt()));
        // A run that was killed may have stored pages that its count lacks.
        if (only == null || !before.finished()) {
            this.urlsBefore = Collections.unmodifiableSet(
                    new LinkedHashSet<>(index.store.get().urls(site.key())));
            this.pagesBefore = urlsBefore.size();
        } else {
            this.urlsBefore = only.stream()
                    .filter(url -> index.store.pageState(previous, url) != null)
                    .collect(toSet());
            this.pagesBefore = before.pages();
        }
        this.conversion = site.source().conversion();
        this.tally = new RunTally(index.context.redactor());
    }

    SiteState site() {
        return site;
    }

    @Nullable
    PageState stateBefore(URI url) {
        return urlsBefore.contains(url) ? index.store.pageState(site, url) : null;
    }

    /** Changes the site's state, which is stored before the next page is. */
    void change(SiteState changed) {
        siteIsStored &= changed.equals(site);
        site = changed;
    }

    /** Notes that pages at or under a URL will come from no site, which spares a commit for each further folder. */
    void expect(URI url) {
        change(site.with(site.audience().with(caller.originOf(site, url).at(url))));
    }

    /** Stores a page that came from no site, or confirms its copy. */
    void putIfChanged(URI url, Page page, @Nullable PageState old, KnownPage stamp) {
        if (old != null && old.holds(page)) {
            confirm(url, old, stamp, CacheRules.DEFAULT, page.truncated());
        } else {
            put(url, page, stamp, null);
        }
    }

    /** Returns whether so many of the pages may go without force, and else notes why they stay. */
    boolean mayRemove(int gone, int stored) {
        if (2 * gone > stored) {
            tally.note(
                    "%d of the %d pages seem to be gone, which is more than half, so none was removed; if they really are, %s"
                            .formatted(gone, stored, SiteRefresh.FORCE));
        }
        return 2 * gone <= stored;
    }

    /** Stores a page that is new or has changed. */
    void put(URI url, Page page, KnownPage crawled, @Nullable CacheRules rules) {
        boolean isNew = !urlsBefore.contains(url);
        boolean hasVectors = !site.embedderSample().isEmpty();
        String content = PageContent.write(page);
        Map<String, float[]> stored =
                !isNew && hasVectors ? index.store.document(site, url).vectors() : Map.of();
        IndexDocument document = build(url, page, content, stored);
        if (document == null) {
            return;
        }
        boolean cut = page.truncated();
        boolean embedded = index.embedder != null;
        PageState.Retrieval retrieval = retrieval(url, page.retrievedAt(), lifetime(rules, null));
        PageState state = new PageState(
                validators(crawled, cut), conversion, PageContent.digest(content), embedded, retrieval, false);
        writer.put(document, admitted(state));
        tally.countStored(1, isNew, cut, hasVectors && !embedded);
        uncommitted.put(url, () -> tally.countStored(-1, isNew, cut, hasVectors && !embedded));
    }

    /** Keeps a page that the site has confirmed just now, perhaps by giving the same part of it again. */
    void confirm(URI url, PageState old, KnownPage crawled, CacheRules rules, boolean cut) {
        tally.cutPages += cut ? 1 : 0;
        PageState.Retrieval retrieval =
                retrieval(url, index.now(), lifetime(rules, old.retrieval().lifetime()));
        keep(
                url,
                old,
                new PageState(validators(crawled, cut), conversion, old.digest(), old.embedded(), retrieval, false));
    }

    /** Keeps a page that was not asked for. */
    void keep(URI url, PageState old) {
        keep(url, old, old);
    }

    void withhold(URI url) {
        PageState old = stateBefore(url);
        if (old != null && !old.withheld()) {
            writer.putPageState(url, admitted(old.asWithheld()));
        }
    }

    void remove(URI url) {
        start();
        writer.remove(url);
        tally.removed++;
    }

    /** Removes pages that this run has added, and takes them out of the count. */
    void takeBack(List<URI> urls) {
        if (!urls.isEmpty()) {
            // Only then is it known which of them the store has accepted.
            commitProgress();
        }
        for (URI url : urls) {
            if (index.store.pageState(site, url) != null) {
                writer.remove(url);
                tally.added--;
            }
        }
    }

    /** Returns how long the next commit may wait. */
    Duration untilCommit() {
        return COMMIT_INTERVAL.minusNanos(System.nanoTime() - lastCommit);
    }

    void commitProgress() {
        if (started) {
            commit(false);
        }
        lastCommit = System.nanoTime();
    }

    void commitIfDue() {
        if (untilCommit().isNegative()) {
            // An interrupt or a closed context ends a run that waits for nothing.
            index.requireReady();
            commitProgress();
        }
    }

    /** Does a part of the run. If that fails or is interrupted, the pages so far are saved. */
    void savingOnFailure(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException failure) {
            commitAfter(failure);
            throw failure;
        }
    }

    private void commitAfter(RuntimeException failure) {
        boolean interrupted = Thread.interrupted();
        try {
            commitProgress();
        } catch (RuntimeException alsoFailed) {
            if (!alsoFailed.equals(failure)) {
                failure.addSuppressed(alsoFailed);
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** Stores the site's state before the first change that depends on it. A run that finds no page leaves no trace. */
    void start() {
        if (!siteIsStored) {
            started = true;
            commit(false);
        }
    }

    RunReport finish() {
        if (started) {
            narrowAudience();
            commit(true);
        }
        return tally.report(site.url());
    }

    /** A page that was stored without an embedder gets its vectors from its stored copy. */
    private void keep(URI url, PageState old, PageState state) {
        if (old.embedded() || index.embedder == null) {
            String json = admitted(state);
            if (!state.equals(old)) {
                writer.putPageState(url, json);
            }
        } else {
            IndexDocument copy = index.store.document(site, url);
            Page page = PageContent.read(copy.content(), state.retrieval().at());
            IndexDocument document = build(url, page, copy.content(), copy.vectors());
            if (document == null) {
                return;
            }
            writer.put(document, admitted(state.asEmbedded()));
            uncommitted.put(url, () -> tally.unchanged--);
        }
        tally.unchanged++;
    }

    /**
     * Cuts a page into chunks, and embeds those that its stored copy has no vector for. Returns null for a page that fails alone.
     * Many in a row mean that the embedder is down, which ends the run.
     */
    private @Nullable IndexDocument build(URI url, Page page, String content, Map<String, float[]> storedVectors) {
        CheckedEmbedder embedder = index.embedder;
        if (embedder != null && site.embedderSample().isEmpty()) {
            embedder.requireSameModel(index.store.sites());
            change(site.withEmbedderSample(embedder.sample()));
        } else if (embedder != null) {
            embedder.requireSameModel(List.of(site));
        }
        try {
            List<Chunk> chunks = Document.of(page).chunks();
            Map<String, float[]> vectors = new HashMap<>(storedVectors);
            if (embedder != null) {
                vectors.putAll(embedder.embed(chunks.stream()
                        .filter(chunk -> !vectors.containsKey(chunk.id()))
                        .toList()));
            }
            if (!storedVectors.isEmpty()) {
                vectors.keySet().retainAll(chunks.stream().map(Chunk::id).collect(toSet()));
            }
            failuresInARow = 0;
            return IndexDocument.builder(url, chunks)
                    .language(page.language().orElse(""))
                    .folders(FolderKeys.keys(page.finalUrl()))
                    .vectors(vectors)
                    .content(content)
                    .build();
        } catch (WebContextException failure) {
            if (++failuresInARow == MAX_FAILURES_IN_A_ROW) {
                throw failure;
            }
            tally.fail(url, failure);
            return null;
        }
    }

    private PageState.Retrieval retrieval(URI url, Instant at, @Nullable Duration lifetime) {
        Reach reach = reachByOrigin.computeIfAbsent(
                FolderKeys.root(url), origin -> new Reach(caller.originOf(site, url), caller.accountFor(site, url)));
        change(site.with(site.audience().with(reach.origin.at(url))));
        return new PageState.Retrieval(at, site.progress().run(), reach.account, lifetime);
    }

    /** The same validators may later bring the whole of a page that was cut. */
    private static KnownPage validators(KnownPage crawled, boolean cut) {
        return cut ? crawled.withoutValidators() : crawled;
    }

    private static @Nullable Duration lifetime(@Nullable CacheRules rules, @Nullable Duration before) {
        if (rules != null && !rules.storable()) {
            return Duration.ZERO;
        }
        return rules == null || rules.lifetime() == null ? before : rules.lifetime();
    }

    /** Returns a page's state as the store takes it, once the site's state accounts for it. */
    private String admitted(PageState page) {
        change(site.with(site.audience().with(page)));
        start();
        return page.toJson();
    }

    /** Forgets the accounts and refusals that no page has any more, since each costs every search a check of its hits. */
    private void narrowAudience() {
        Audience audience = site.audience();
        if (audience.withholds() || audience.accounts().size() > 1) {
            commit(false);
            audience = new Audience(audience.origins(), Set.of(), false);
            for (URI url : index.store.get().urls(site.key())) {
                audience = audience.with(requireNonNull(index.store.pageState(site, url)));
            }
            site = site.with(audience);
        }
    }

    private void commit(boolean finished) {
        int pages = pagesBefore + tally.added - tally.removed;
        boolean cutShort = finished ? tally.truncated() : site.truncated();
        Instant refreshedAt = tally.confirmed() > 0 ? index.now() : site.refreshedAt();
        site = site.with(new SiteState.Progress(site.progress().run(), finished, cutShort, pages, refreshedAt));
        writer.putSiteState(site.toJson());
        Map<URI, WebContextException> rejected = writer.commit();
        siteIsStored = true;
        rejected.forEach((url, failure) -> {
            requireNonNull(uncommitted.get(url), "the store rejected a page that was not put")
                    .run();
            tally.fail(url, failure);
        });
        uncommitted.clear();
        lastCommit = System.nanoTime();
        if (!rejected.isEmpty()) {
            // The site's state counted those pages.
            commit(finished);
        }
    }
}

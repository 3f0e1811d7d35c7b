package dev.webctx.internal.index;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.webctx.api.Page;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.crawl.CrawlRun;
import dev.webctx.internal.crawl.KnownPage;
import dev.webctx.internal.crawl.KnownPages;
import dev.webctx.internal.crawl.UrlOutcome;
import dev.webctx.internal.guard.UrlScope;
import dev.webctx.internal.index.state.CrawlHistory;
import dev.webctx.internal.index.state.PageState;
import dev.webctx.internal.index.state.SiteState;
import dev.webctx.kit.response.BotChallenge;
import dev.webctx.kit.url.SiteArea;
import dev.webctx.kit.url.UrlCredentials;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One run of adding or refreshing a site: the refresh table of docs/indexing.md. Pages are withheld and removed only at the
 * end, when it is known whether the site as a whole is well.
 */
final class SiteRefresh {
    static final String FORCE = "force the refresh (--force, or forceRefresh in Java)";

    // After longer than this, what an interrupted run confirmed is worth asking about again.
    private static final Duration MAX_RESUME_AGE = Duration.ofDays(1);
    // Many sitemaps keep their dates when a page changes.
    private static final Duration MAX_TRUST_IN_LASTMOD = Duration.ofDays(7);

    private final ContextIndex index;
    private final UrlScope scope;
    private final boolean force;
    private final SiteUpdate update;
    private final RunTally tally;
    private final NoticeWatch notices;
    private final Set<URI> given = new HashSet<>();
    private final Set<URI> denied = new LinkedHashSet<>();
    private final Set<URI> failedForNow = new HashSet<>();
    private final Set<URI> gone = new LinkedHashSet<>();
    // These are gone for every site. One that this site's patterns exclude is not.
    private final Set<URI> goneEverywhere = new HashSet<>();
    // New duplicates, of which some were stored before their text turned up under a better URL.
    private final Set<URI> takenBack = new HashSet<>();

    private Set<URI> leftBehind = Set.of();
    private @Nullable SiteMove move;

    /** With {@code force}, the site is believed whatever it says, and every page is downloaded. */
    SiteRefresh(SiteUpdate update, UrlScope scope, boolean force) {
        this.index = update.index;
        this.scope = scope;
        this.force = force;
        this.update = update;
        this.tally = update.tally;
        this.notices = new NoticeWatch(update.site().history().notices(), index.now(), this::store, tally);
    }

    RunReport run(ContextIndex.CrawlStarter crawler) {
        try (CrawlRun crawl = startCrawl(crawler)) {
            WebContextException refusal = judge(crawl.start());
            if (refusal != null) {
                return RunReport.ofFailure(update.site().url(), refusal);
            }
            if (leftBehind.isEmpty()) {
                update.savingOnFailure(() -> takeAll(crawl));
                return conclude();
            }
        }
        // The old place's pages must neither be asked for nor count toward the limit.
        try (CrawlRun crawl = startCrawl(crawler)) {
            update.savingOnFailure(() -> takeAll(crawl));
            return conclude();
        }
    }

    private CrawlRun startCrawl(ContextIndex.CrawlStarter crawler) {
        SiteState site = update.site();
        List<URI> urls = update.urlsBefore.stream()
                .filter(url -> !leftBehind.contains(url))
                .toList();
        KnownPages known = new KnownPages(urls, url -> known(site, url));
        return crawler.start(site.url().toString(), site.source().options(), known, scope);
    }

    /** Returns what may spare a stored page its download. It runs on the crawl's threads, and so reads only what is final. */
    private @Nullable KnownPage known(SiteState site, URI url) {
        PageState state = index.store.pageState(site, url);
        if (state == null) {
            return null;
        }
        KnownPage known = state.crawled();
        // A validator confirms the response, not a conversion of it with other options.
        boolean convertedAlike = state.conversion().equals(site.source().conversion());
        // A date is the same for every account, as a tag may be, and so neither shows that this one gets the same text.
        if (force
                || !convertedAlike
                || !update.caller.owns(site, state.retrieval().account())) {
            return known.withoutValidators();
        }
        boolean mayRest = !state.withheld();
        Duration age = Duration.between(state.retrieval().at(), index.now());
        return new KnownPage(
                known.etag(),
                known.lastModified(),
                mayRest && age.compareTo(MAX_TRUST_IN_LASTMOD) < 0 ? known.sitemapLastmod() : "",
                known.textDigest(),
                known.links(),
                mayRest && state.retrieval().run() == site.progress().run() && age.compareTo(MAX_RESUME_AGE) < 0);
    }

    /** Returns why the site must stay as it is, or null if the crawl may go on. */
    private @Nullable WebContextException judge(CrawlRun.Start start) {
        SiteState site = update.site();
        CrawlHistory history = site.history();
        Set<URI> stored = update.urlsBefore;
        WebContextException failure = start.failure();
        if (failure != null && isDenial(failure) && (history.startGavePage() || stored.contains(site.url()))) {
            return unchangedSince(failure);
        }
        if (!start.folder().equals(history.folder())) {
            return judgeNewPlace(start);
        }
        if (history.formerFolder() != null && failure == null) {
            follow(new SiteMove(index, site, scope, start, history.formerFolder()));
        }
        return null;
    }

    private @Nullable WebContextException judgeNewPlace(CrawlRun.Start start) {
        SiteState site = update.site();
        Set<URI> stored = update.urlsBefore;
        URI before = site.history().folder();
        URI from = requireNonNullElse(before, SiteArea.under(site.url()).folder());
        SiteMove found = new SiteMove(index, site, scope, start, from);
        // With no folder on record, the pages show where the site was.
        boolean moved = before == null
                ? 2 * stored.stream().filter(found::leavesBehind).count() > stored.size()
                : !stored.isEmpty();
        if (start.failure() != null) {
            return moved ? unchangedSince(start.failure()) : null;
        }
        if (moved && !force && !found.hasHalfOf(stored)) {
            return new WebContextException(
                    Reason.FAILED,
                    "The start now leads to " + start.folder()
                            + ", which lacks most of the site's pages, so nothing was"
                            + " changed; if the site has moved there, " + FORCE);
        }
        follow(found);
        return null;
    }

    private void follow(SiteMove found) {
        SiteState site = update.site();
        move = found;
        leftBehind = update.urlsBefore.stream().filter(found::leavesBehind).collect(toSet());
        URI former = leftBehind.isEmpty() ? null : found.from();
        update.change(site.with(site.history().startedAt(found.start().folder(), former)));
    }

    private static WebContextException unchangedSince(WebContextException failure) {
        return failure.summingUp(
                "Nothing was changed, since the site's start failed: " + failure.getMessage(), Map.of());
    }

    /** Returns whether the site has said that this caller may not see a page. */
    static boolean isDenial(WebContextException failure) {
        return failure.reason() == Reason.BLOCKED && !BotChallenge.caused(failure);
    }

    private void takeAll(CrawlRun crawl) {
        for (UrlOutcome outcome = next(crawl); outcome != null; outcome = next(crawl)) {
            take(outcome);
        }
        crawl.truncationReason().ifPresent(tally::cutShort);
        tally.skipped = crawl.skipped();
        Map<String, Instant> seen = notices.finish();
        update.takeBack(takenBack.stream().filter(given::remove).toList());
        // A run that no page answered has not shown that a notice is over.
        if (!seen.isEmpty() || !given.isEmpty()) {
            update.change(update.site().with(update.site().history().withNotices(seen)));
            update.start();
        }
    }

    private @Nullable UrlOutcome next(CrawlRun crawl) {
        while (true) {
            Duration untilCommit = update.untilCommit();
            if (untilCommit.isNegative()) {
                notices.releaseEdited();
                update.commitProgress();
            } else if (crawl.await(untilCommit)) {
                return crawl.next();
            }
        }
    }

    private void take(UrlOutcome outcome) {
        URI url = outcome.url();
        boolean known = update.urlsBefore.contains(url);
        switch (outcome.kind()) {
            case PAGE -> takePage(outcome, requireNonNull(outcome.page()));
            case UNCHANGED ->
                takeUnchanged(
                        outcome,
                        requireNonNull(update.stateBefore(url), "the crawl confirmed a page that is not stored"));
            case GONE, NOINDEX, FORBIDDEN, MOVED, EXCLUDED -> {
                tally.reject(requireNonNull(outcome.failure()));
                if (known) {
                    gone.add(url);
                }
                if (outcome.kind() == UrlOutcome.Kind.GONE || (known && outcome.kind() != UrlOutcome.Kind.EXCLUDED)) {
                    goneEverywhere.add(url);
                }
            }
            case DUPLICATE -> (known ? gone : takenBack).add(url);
            case OUT_OF_SCOPE -> {
                // For a stored page this may be a sign-in; otherwise it is just a link that leaves the site.
                if (known) {
                    fail(outcome, true);
                } else {
                    tally.reject(requireNonNull(outcome.failure()));
                }
            }
            case BLOCKED -> fail(outcome, known);
            case NOT_REQUESTED -> throw new IllegalStateException("An index asks for every page");
            case CHALLENGED, ROBOTS_UNREADABLE, TEMPORARY_FAILURE, FAILED -> fail(outcome, false);
        }
    }

    private void fail(UrlOutcome outcome, boolean isDenied) {
        tally.fail(outcome.url(), requireNonNull(outcome.failure()));
        if (isDenied) {
            denied.add(outcome.url());
        } else if (outcome.kind() == UrlOutcome.Kind.TEMPORARY_FAILURE) {
            failedForNow.add(outcome.url());
        }
    }

    private void takePage(UrlOutcome outcome, Page page) {
        URI url = outcome.url();
        PageState old = update.stateBefore(url);
        if (UrlCredentials.holds(url)) {
            var refusal = new WebContextException(Reason.REFUSED, "An index keeps no URL that holds a credential");
            tally.fail(UrlCredentials.redact(url), refusal);
        } else if (old != null && old.holds(page)) {
            takeUnchanged(outcome, old);
        } else if (force) {
            store(outcome);
        } else {
            StoredCopy copy = old == null ? null : new StoredCopy(index.store.get(), update.site(), url, old);
            notices.offer(outcome, copy == null ? null : copy.page().orElse(null));
        }
    }

    private void store(UrlOutcome outcome) {
        given.add(outcome.url());
        update.put(outcome.url(), requireNonNull(outcome.page()), requireNonNull(outcome.state()), outcome.rules());
    }

    private void takeUnchanged(UrlOutcome outcome, PageState old) {
        if (outcome.rules() == null) {
            update.keep(outcome.url(), old);
        } else {
            given.add(outcome.url());
            boolean cut = outcome.content().filter(Page::truncated).isPresent();
            update.confirm(outcome.url(), old, requireNonNull(outcome.state()), outcome.rules(), cut);
        }
    }

    private RunReport conclude() {
        Set<URI> found = new HashSet<>(given);
        if (!given.isEmpty() && !denied.isEmpty()) {
            denied.forEach(update::withhold);
            found.addAll(denied);
            tally.note(RunTally.pages(denied.size())
                    + " that the site now refuses will be withheld until it gives them again");
        }
        int stored = update.urlsBefore.size() - leftBehind.size();
        if (!force && !update.mayRemove(gone.size(), stored)) {
            gone.clear();
            goneEverywhere.clear();
            takeBackAStandIn(stored);
        }
        // The other sites come first, since only a page that this one still holds is asked for again after a kill.
        SharedPages shared = new SharedPages(index.store, update.site(), found, goneEverywhere);
        List<SiteState> others = found.isEmpty() && goneEverywhere.isEmpty() ? List.of() : shared.otherSites();
        if (!others.isEmpty()) {
            update.commitProgress();
            others.forEach(other -> shared.passOnTo(other, tally));
        }
        gone.forEach(update::remove);
        if (move != null && !leftBehind.isEmpty() && tally.confirmed() > 0) {
            dropOldPlace(move);
        }
        return update.finish();
    }

    /** Where no stored page answers and few new ones do, those are no new manual but its stand-in, such as an outage's. */
    private void takeBackAStandIn(int stored) {
        if (tally.changed + tally.unchanged == 0 && (tally.added == 1 || 2 * tally.added < stored)) {
            update.takeBack(List.copyOf(given));
        }
    }

    /** An old page stays while the new place may yet give its successor. */
    private void dropOldPlace(SiteMove move) {
        boolean complete = !tally.truncated()
                || tally.confirmed() >= update.site().source().options().limit();
        List<URI> replaced = leftBehind.stream()
                .filter(url -> given.contains(move.counterpart(url))
                        || (complete && !failedForNow.contains(move.counterpart(url))))
                .toList();
        replaced.forEach(update::remove);
        SiteState site = update.site();
        URI folder = requireNonNull(site.history().folder());
        if (replaced.size() == leftBehind.size()) {
            update.change(site.with(site.history().startedAt(folder, null))
                    .with(site.audience().onlyAt(folder)));
        } else {
            tally.note(
                    "The site has moved to " + folder + ", and " + RunTally.pages(leftBehind.size() - replaced.size())
                            + " of the old place will stay until a refresh can replace them");
        }
    }
}

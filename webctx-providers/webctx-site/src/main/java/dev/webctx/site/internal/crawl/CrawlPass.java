package dev.webctx.site.internal.crawl;

import dev.webctx.api.Reason;
import dev.webctx.api.SiteLink;
import dev.webctx.api.WebContextException;
import dev.webctx.site.internal.OrderedJobRunner;
import dev.webctx.site.internal.crawl.JobEvaluator.Evaluation;
import dev.webctx.site.internal.http.PacedClient;
import dev.webctx.spi.Call;
import dev.webctx.spi.Request;
import dev.webctx.spi.SiteCrawler.Outcome;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One run of a {@link Crawler}, within one call.
 *
 * <p>Jobs are fetched, evaluated and read by the visitor on the call's executor. Their results are applied to the {@link
 * CrawlState} on the run's own thread and in the order of the queue. A job gives at most one page, and no more jobs are
 * under way than the limit has room for, so the limit holds exactly. A job that is cancelled goes back to the frontier.
 */
final class CrawlPass<T> extends OrderedJobRunner<CrawlJob, CrawlPass.JobResult<T>> {
    private static final int LOOKAHEAD = 256;
    private static final int SURVEY_PAGE_BYTES = 4 << 20;

    private final CrawlState state;
    private final Site site;
    private final CrawlVisitor<T> visitor;
    private final Call call;
    private final PageFetcher fetcher;
    private final JobEvaluator evaluator;
    private final FailureStreak streak = new FailureStreak();
    private final List<CrawlJob> heldBack = new ArrayList<>();
    private long end;

    /** What is left of a job once the visitor has read it. The keys are null where there is no such page. */
    record JobResult<T>(
            List<T> read,
            @Nullable String pageKey,
            @Nullable String canonicalKey,
            List<CrawlJob> found,
            boolean retry) {}

    CrawlPass(CrawlState state, CrawlVisitor<T> visitor, Call call) {
        super(call, state.site().rules().crawlDelay().isZero() ? PacedClient.MAX_OPEN : 1, LOOKAHEAD);
        this.state = state;
        this.site = state.site();
        this.visitor = visitor;
        this.call = call;
        this.fetcher = new PageFetcher(call, site.robots(), state.stored(), this::limited, UnaryOperator.identity());
        this.evaluator = new JobEvaluator(site, state.mode(), state.patterns(), state.stored(), state.claims(), call);
    }

    Optional<String> run(Duration time) {
        end = System.nanoTime() + time.toNanos();
        state.frontier().putBack(state.takeRetries());
        CrawlJob first = state.takeFirstJob();
        if (first != null) {
            visitFirstPage(first);
        }
        List<CrawlJob> undone = new ArrayList<>();
        while (undone.isEmpty() && refill()) {
            undone = runFor(Duration.ofNanos(end - System.nanoTime()));
        }
        state.frontier().putBack(heldBack);
        state.frontier().putBack(undone);
        visitor.pending(state.pending());
        return truncationReason();
    }

    private void visitFirstPage(CrawlJob job) {
        PageVisit first = site.firstVisit();
        state.claims().claim(job.key(), job.key());
        CrawlJob folder = CrawlJob.of(SiteLink.of(site.folder()), 0);
        boolean missing = site.failure()
                .filter(failure -> failure.reason() == Reason.NOT_FOUND)
                .isPresent();
        if (missing && folder.key().equals(job.key()) && !folder.url().equals(first.url())) {
            // Some servers answer for /docs/ but not for /docs.
            state.frontier().putBack(List.of(folder));
            return;
        }
        // A survey reports the first page's failure by itself, and only if it finds nothing else.
        if (first.isPage() || state.mode() == CrawlMode.DOWNLOAD) {
            onResult(job, read(job, evaluator.evaluate(job, first)));
        }
        if (missing
                || first.outcome() == Outcome.FORBIDDEN
                || (first.isPage() && site.pageLink(first.link()).isEmpty())) {
            queue(folder);
        }
    }

    /** Queues the next jobs when all others are done, and returns false if there are none. */
    private boolean refill() {
        enqueueReady();
        if (unfinishedJobs() == 0 && heldBack.isEmpty()) {
            state.frontier().releaseDeferred();
            enqueueReady();
        }
        if (unfinishedJobs() == 0) {
            state.queueRemainingStored();
            enqueueReady();
            heldBack.forEach(this::enqueue);
            heldBack.clear();
        }
        if (unfinishedJobs() == 0) {
            reportDuplicates();
            enqueueReady();
        }
        return unfinishedJobs() > 0;
    }

    private void reportDuplicates() {
        for (CrawlJob duplicate : state.settleCanonicals()) {
            if (isStored(duplicate)) {
                visitor.accept(visitor.read(JobEvaluator.moved(duplicate), link -> {}));
            }
        }
    }

    @Override
    protected JobResult<T> perform(CrawlJob job) {
        if (!state.claims().claim(job.key(), job.key())) {
            return read(job, Evaluation.NOTHING);
        }
        if (!state.patterns().allow(job.url())) {
            return read(job, Evaluation.of(JobEvaluator.excluded(job)));
        }
        Optional<T> unrequested = visitor.resultWithoutRequest(job.link());
        if (unrequested.isPresent()) {
            return new JobResult<>(List.of(unrequested.get()), job.key(), null, List.of(), false);
        }
        // The wait for a Crawl-delay is not time spent failing.
        Instant start = call.clock().instant().plus(site.rules().crawlDelay());
        PageVisit visit =
                fetcher.fetch(job.url(), state.lastmod(job.key()), (from, to) -> evaluator.follow(job, from, to));
        Instant fetched = call.clock().instant();
        JobResult<T> result = read(job, evaluator.evaluate(job, visit));
        // Giving up cancels the jobs under way, so the failure that causes it must have reached the visitor by then.
        if (visit.outcome() != Outcome.ROBOTS_UNREADABLE && visit.outcome() != Outcome.FORBIDDEN) {
            streak.record(visit.failure(), start, fetched);
        }
        return result;
    }

    private JobResult<T> read(CrawlJob job, Evaluation evaluation) {
        List<CrawlJob> found = new ArrayList<>();
        SiteLink alias = evaluation.alias();
        if (alias != null) {
            addUnseen(alias, job.depth(), found);
        }
        evaluation.links().forEach(link -> addUnseen(link, job.depth() + 1, found));
        List<T> read = new ArrayList<>();
        String pageKey = null;
        boolean retry = false;
        for (PageVisit visit : evaluation.visits()) {
            WebContextException failure = visit.failure();
            retry |= failure != null && FailureStreak.isTemporary(failure);
            pageKey = visit.isPage() ? PageUrls.key(visit.url()) : pageKey;
            read.add(visitor.read(
                    visit,
                    url -> site.pageLink(SiteLink.of(url)).ifPresent(link -> addUnseen(link, job.depth() + 1, found))));
        }
        String canonicalKey = alias != null && evaluation.canonical() ? PageUrls.key(alias.url()) : null;
        return new JobResult<>(read, pageKey, canonicalKey, found, retry);
    }

    /** Most links have been seen, and dropping them early keeps the results that wait for their turn small. */
    private void addUnseen(SiteLink link, int depth, List<CrawlJob> found) {
        CrawlJob job = CrawlJob.of(link, depth);
        if (!state.frontier().hasSeen(job.key())) {
            found.add(job);
        }
    }

    @Override
    protected void onResult(CrawlJob job, JobResult<T> result) {
        boolean repeated = result.pageKey != null && !state.claims().accept(result.pageKey);
        if (!repeated) {
            for (T read : result.read) {
                if (visitor.accept(read)) {
                    state.countPage();
                }
            }
        }
        if (result.pageKey != null) {
            state.frontier().markSeen(result.pageKey);
        }
        if (result.canonicalKey != null) {
            state.awaitCanonical(job, result.canonicalKey);
        }
        if (result.retry) {
            state.retryInNextRun(job);
        }
        result.found.forEach(this::queue);
        enqueueReady();
        visitor.pending(state.pending() + heldBack.size() + unfinishedJobs());
    }

    /** Holds a new URL back if it could take the place within the limit that a stored page needs. */
    private void enqueueReady() {
        List<CrawlJob> ready = state.frontier().takeReady();
        long storedToCome =
                state.storedNotQueued() + ready.stream().filter(this::isStored).count();
        for (CrawlJob job : ready) {
            if (isStored(job)) {
                storedToCome--;
                enqueue(job);
            } else if (storedToCome == 0 || unfinishedJobs() + storedToCome < state.room()) {
                enqueue(job);
            } else {
                heldBack.add(job);
            }
        }
    }

    private boolean isStored(CrawlJob job) {
        return state.stored().contains(job.key());
    }

    private void queue(CrawlJob job) {
        if (state.frontier().hasSeen(job.key())) {
            return;
        }
        // A download reports each URL that robots.txt forbids, where a survey only leaves it out.
        boolean allowed = state.mode() == CrawlMode.DOWNLOAD || site.rules().allows(job.url());
        if (allowed && state.patterns().allow(job.url()) && call.isInScope(job.url())) {
            state.queue(job, false);
        }
    }

    /** The fetcher returns its failures, so this is the visitor's, or the end of the call. */
    @Override
    protected void onFailure(CrawlJob job, WebContextException failure) {
        if (failure.reason() != Reason.TIMEOUT) {
            throw failure;
        }
        state.frontier().putBack(List.of(job));
    }

    @Override
    protected int resultsWanted() {
        boolean noTimeForNext = site.rules().crawlDelay().toNanos() >= end - System.nanoTime();
        return noTimeForNext || isDelayTooLong() || streak.reasonToGiveUp().isPresent() ? 0 : state.room();
    }

    private boolean isDelayTooLong() {
        return site.rules().crawlDelay().compareTo(FailureStreak.MAX_TIME) > 0;
    }

    private Request limited(Request request) {
        Request timed = request.timeout(
                state.options().readOptions().timeout().orElse(call.limits().timeout()));
        return state.mode() == CrawlMode.SURVEY
                ? timed.maxBytes(Math.min(SURVEY_PAGE_BYTES, call.limits().pageBytes()))
                : timed;
    }

    private Optional<String> truncationReason() {
        if (streak.reasonToGiveUp().isPresent() && state.pending() > 0) {
            return streak.reasonToGiveUp();
        }
        if (site.rules().failure().isPresent()) {
            return site.rules().failure().map(WebContextException::getMessage);
        }
        String left = state.pending() + (state.pending() == 1 ? " URL" : " URLs") + " not visited";
        if (state.pending() > 0 && state.room() == 0) {
            return Optional.of("Stopped at the limit of " + state.options().limit() + " pages, with " + left);
        }
        if (state.pending() > 0 && isDelayTooLong()) {
            long seconds = site.rules().crawlDelay().toSeconds();
            return Optional.of("Gave up, since robots.txt asks for " + seconds + " s between requests, with " + left);
        }
        if (state.pending() > 0) {
            return Optional.of("The time ran out, with " + left);
        }
        if (state.frontier().hasOverflowed()) {
            return Optional.of("The site has too many links to follow them all");
        }
        return state.frontier().hasCutDepth()
                ? Optional.of("Pages beyond the depth limit of "
                        + state.options().maxDepth().orElse(0) + " were left out")
                : Optional.empty();
    }
}

package dev.webctx.internal.crawl;

import dev.webctx.api.CrawlOptions;
import dev.webctx.api.Reason;
import dev.webctx.api.SkipReason;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.crawl.Handover.Receipt;
import dev.webctx.internal.crawl.JobEvaluator.Evaluation;
import dev.webctx.internal.crawl.UrlOutcome.Kind;
import dev.webctx.internal.robots.RobotsTxt;
import dev.webctx.kit.concurrent.OrderedJobRunner;
import dev.webctx.kit.url.PageUrls;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One run of a crawl, within one call. It visits the first page, then the listed ones, then breadth first by links.
 *
 * <p>Jobs are visited and evaluated on the call's executor. Their results are applied to the {@link CrawlState} on the run's
 * own thread and in the order of the queue. A job gives at most one page, and no more jobs are under way than the limit has
 * room for, so the limit holds exactly. A job that is cancelled goes back to the frontier.
 */
final class CrawlPass extends OrderedJobRunner<CrawlJob, CrawlPass.JobResult> {
    private static final int LOOKAHEAD = 256;
    /** A survey's results hold their pages while they wait for their turn. */
    private static final int SURVEY_LOOKAHEAD = 96;

    private static final int SPARE_DUPLICATES = 200;
    private static final int DUPLICATES_PER_PAGE = 5;

    private final CrawlState state;
    private final Site site;
    private final CrawlCall crawl;
    private final RobotsTxt rules;
    private final boolean isSurvey;
    private final PageVisitor visitor;
    private final JobEvaluator evaluator;
    private final Handover handover;
    private final IntConsumer pending;
    private final FailureStreak streak = new FailureStreak();
    private final List<CrawlJob> heldBack = new ArrayList<>();
    private long end;
    private int duplicates;

    /**
     * What is left of a job for the run's thread.
     *
     * @param receipt null for a survey, whose outcomes are handed over in order; others go at once and are not held
     * @param pageKey null where there is no page
     */
    record JobResult(
            Evaluation evaluation,
            @Nullable Receipt receipt,
            @Nullable String pageKey,
            boolean retry) {}

    /** {@code pending} takes the number of URLs that are still to be visited. */
    CrawlPass(CrawlState state, Consumer<UrlOutcome> outcomes, IntConsumer pending, CrawlCall crawl) {
        super(
                crawl.call(),
                state.site.firstRules(crawl).crawlDelay().isZero() ? OriginPacer.MAX_OPEN : 1,
                state.plan.isSurvey() ? SURVEY_LOOKAHEAD : LOOKAHEAD);
        this.state = state;
        this.site = state.site;
        this.crawl = crawl;
        this.rules = site.firstRules(crawl);
        this.isSurvey = state.plan.isSurvey();
        this.pending = pending;
        this.visitor = new PageVisitor(crawl, state.plan, url -> site.rules(url, crawl), false);
        this.evaluator = new JobEvaluator(state, crawl);
        this.handover = new Handover(state, outcomes);
    }

    /** Crawls for at most the given time, and returns why pages may be missing, or nothing if the crawl is complete. */
    Optional<String> run(Duration time) {
        end = System.nanoTime() + time.toNanos();
        state.readLists(crawl);
        state.frontier.putBack(state.failedTemporarily);
        state.failedTemporarily.clear();
        CrawlJob first = state.takeFirstJob();
        if (first != null) {
            visitFirstPage(first);
        }
        List<CrawlJob> undone = new ArrayList<>();
        while (undone.isEmpty() && refill()) {
            undone = runFor(Duration.ofNanos(end - System.nanoTime()));
        }
        state.frontier.putBack(heldBack);
        state.frontier.putBack(undone);
        pending.accept(state.pending());
        return truncationReason().or(state::unreadList);
    }

    private void visitFirstPage(CrawlJob job) {
        // Site search asks for the first page as a single read would, which does not make it a page of the crawl.
        UrlOutcome first = site.first.links() == null || rules.allows(job.url())
                ? site.first
                : PageVisitor.forbidden(job.link(), rules);
        state.claim(job.key(), job.key());
        CrawlJob folder = CrawlJob.of(site.area.folder(), 0);
        if (first.kind() == Kind.GONE
                && folder.key().equals(job.key())
                && !folder.url().equals(first.url())) {
            // Some servers answer for /docs/ but not for /docs.
            state.frontier.putBack(List.of(folder));
            return;
        }
        if (state.listed.rulesOut(job.key())) {
            // It only led to the wiki, as a tool or another name of a page does.
            state.frontier.putBack(state.isStored(job) ? List.of(job) : List.of());
            return;
        }
        // A survey reports the first page's failure by itself, and only if it finds nothing else.
        if (first.links() != null || !isSurvey) {
            onResult(job, resultOf(job, evaluator.evaluate(job, first)));
        }
        if (first.kind() == Kind.GONE
                || first.kind() == Kind.FORBIDDEN
                || (first.kind() != Kind.FAILED && PageUrls.namesAList(first.url()))) {
            queue(folder);
        }
    }

    /** Queues the next jobs when all others are done, and returns false if there are none. */
    private boolean refill() {
        enqueueReady();
        if (unfinishedJobs() == 0 && heldBack.isEmpty()) {
            state.frontier.releaseDeferred();
            enqueueReady();
        }
        if (unfinishedJobs() == 0) {
            state.queueRemainingStored();
            enqueueReady();
            heldBack.forEach(this::enqueue);
            heldBack.clear();
        }
        if (unfinishedJobs() == 0) {
            state.frontier.putBack(handover.settlePutOff());
            enqueueReady();
        }
        return unfinishedJobs() > 0;
    }

    @Override
    protected JobResult perform(CrawlJob job) {
        if (!state.claim(job.key(), job.key())) {
            return resultOf(job, Evaluation.of());
        }
        UrlOutcome unrequested = evaluator.withoutRequest(job);
        if (unrequested != null) {
            return resultOf(job, Evaluation.of(unrequested));
        }
        // The wait for a Crawl-delay is not time spent failing.
        Instant start = crawl.call().clock().instant().plus(rules.crawlDelay());
        UrlOutcome reached = visitor.visit(
                job.url(), state.listed.lastmod(job.key()), (from, to) -> evaluator.follow(job, from, to));
        Instant visited = crawl.call().clock().instant();
        JobResult result = resultOf(job, evaluator.evaluate(job, reached));
        // Giving up cancels the jobs under way, so the failure that causes it must have been handed over by then.
        if (reached.kind() != Kind.ROBOTS_UNREADABLE && reached.kind() != Kind.FORBIDDEN) {
            // An index must hear of every stored page that is denied now, however many there are.
            boolean withdrawn = reached.kind() == Kind.BLOCKED && state.isStored(job) && site.first.links() != null;
            streak.record(withdrawn ? null : reached.failure(), start, visited);
        }
        return result;
    }

    private JobResult resultOf(CrawlJob job, Evaluation whole) {
        // Most links have been seen, and dropping them early keeps the results that wait for their turn small.
        List<CrawlJob> unseen = whole.found().stream()
                .filter(link -> !state.frontier.hasSeen(link.key()))
                .toList();
        String pageKey = whole.outcomes().stream()
                .filter(outcome -> outcome.links() != null || outcome.kind() == Kind.NOT_REQUESTED)
                .map(outcome -> PageUrls.key(outcome.url()))
                .findFirst()
                .orElse(null);
        boolean retry = whole.outcomes().stream().anyMatch(outcome -> outcome.kind() == Kind.TEMPORARY_FAILURE);
        Evaluation left = new Evaluation(isSurvey ? whole.outcomes() : List.of(), unseen, whole.canonical());
        return new JobResult(left, isSurvey ? null : handover.give(job, whole), pageKey, retry);
    }

    @Override
    protected void onResult(CrawlJob job, JobResult result) {
        Receipt receipt = result.receipt;
        if (receipt == null) {
            boolean repeated = result.pageKey != null
                    && (state.accepted.contains(result.pageKey) || state.countedWithoutVisit.contains(result.pageKey));
            receipt = repeated ? Receipt.NO_PAGE : handover.give(job, result.evaluation);
        }
        if (receipt == Receipt.NEW_PAGE) {
            state.pages++;
        }
        if (result.pageKey != null) {
            state.frontier.markSeen(result.pageKey);
            if (receipt != Receipt.PUT_OFF) {
                state.accepted.add(result.pageKey);
            }
        }
        CrawlJob canonical = result.evaluation.canonical();
        if (canonical != null && !state.listed.isComplete()) {
            queue(canonical);
            if (receipt == Receipt.PUT_OFF) {
                state.visitAfterAll(canonical);
            }
        }
        if (result.retry) {
            state.failedTemporarily.add(job);
        }
        queueLinks(result.evaluation.found(), receipt == Receipt.DUPLICATE);
        enqueueReady();
        pending.accept(state.pending() + heldBack.size() + unfinishedJobs());
    }

    /** Duplicates do not count toward the limit, so a site that gives one page for every URL needs another end. */
    private void queueLinks(List<CrawlJob> found, boolean ofDuplicate) {
        duplicates += ofDuplicate ? 1 : 0;
        for (CrawlJob link : found) {
            if (ofDuplicate && duplicates > SPARE_DUPLICATES + (long) DUPLICATES_PER_PAGE * state.pages) {
                state.frontier.overflowed = true;
            } else if (!ofDuplicate || !handover.isKnownVariant(link.url())) {
                queue(link);
            }
        }
    }

    /** Holds a new URL back if it could take the place within the limit that a stored page needs. */
    private void enqueueReady() {
        List<CrawlJob> ready = state.frontier.takeReady();
        long storedToCome = state.storedNotQueued.size()
                + ready.stream().filter(state::isStored).count();
        for (CrawlJob job : ready) {
            if (state.isStored(job)) {
                storedToCome--;
                enqueue(job);
            } else if (storedToCome == 0 || unfinishedJobs() + storedToCome < state.room()) {
                enqueue(job);
            } else {
                heldBack.add(job);
            }
        }
    }

    private void queue(CrawlJob job) {
        if (state.frontier.hasSeen(job.key()) || !crawl.isInScope(job.url())) {
            return;
        }
        if (!state.patterns.allow(job.url())) {
            state.skipped.add(job.key(), SkipReason.EXCLUDED);
        } else if (!isSurvey || rules.allows(job.url())) {
            // Only a survey leaves out what robots.txt forbids with no outcome.
            state.queue(job, false);
        }
    }

    /** The visitor returns its failures, so this is the consumer's, or the end of the call. */
    @Override
    protected void onFailure(CrawlJob job, WebContextException failure) {
        if (failure.reason() != Reason.TIMEOUT) {
            throw failure;
        }
        state.frontier.putBack(List.of(job));
    }

    @Override
    protected int resultsWanted() {
        boolean noTimeForNext = rules.crawlDelay().toNanos() >= end - System.nanoTime();
        return noTimeForNext || isDelayTooLong() || streak.reasonToGiveUp().isPresent() ? 0 : state.room();
    }

    private boolean isDelayTooLong() {
        return rules.crawlDelay().compareTo(FailureStreak.MAX_TIME) > 0;
    }

    private Optional<String> truncationReason() {
        if (streak.reasonToGiveUp().isPresent() && state.pending() > 0) {
            return streak.reasonToGiveUp();
        }
        boolean isPaused =
                site.first.problem().flatMap(WebContextException::retryAfter).isPresent();
        if (rules.failure().isPresent() || (isPaused && state.pages == 0)) {
            return rules.failure().or(site.first::problem).map(WebContextException::getMessage);
        }
        CrawlOptions options = state.plan.options();
        if (state.pending() > 0) {
            String left = ", with " + state.pending() + (state.pending() == 1 ? " URL" : " URLs") + " not visited";
            if (state.room() == 0) {
                return Optional.of("Stopped at the limit of " + options.limit() + " pages" + left);
            }
            long seconds = rules.crawlDelay().toSeconds();
            return Optional.of(
                    isDelayTooLong()
                            ? "Gave up, since robots.txt asks for " + seconds + " s between requests" + left
                            : "The time ran out" + left);
        }
        if (state.frontier.overflowed) {
            return Optional.of("The site has too many links to follow them all");
        }
        if (state.frontier.hasCutDepth()) {
            return Optional.of(
                    "Pages beyond the depth limit of " + options.maxDepth().orElse(0) + " were left out");
        }
        return site.neighbourhood()
                .filter(folder -> state.pages == 1
                        && state.room() > 0
                        && options.maxDepth().isEmpty()
                        && crawl.isInScope(folder))
                .map(folder -> "No other page lies under this URL, but it links to its neighbours; to get them, add "
                        + folder);
    }
}

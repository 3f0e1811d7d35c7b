package dev.webctx.internal.index;

import static java.util.Objects.requireNonNull;

import dev.webctx.api.Page;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.crawl.UrlOutcome;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a notice, such as "down for maintenance" under status 200, from replacing a site's pages. It is known by several
 * pages that differed giving the same text, so a changed page waits here until others have had the chance to show that.
 * Not thread-safe.
 */
final class NoticeWatch {
    private static final Duration LONGEST_NOTICE = Duration.ofDays(7);
    private static final long MAX_WAITING_CHARACTERS = 4_000_000;

    /** The pages that wait with one text. */
    private record Waiting(List<UrlOutcome> pages, boolean rewritten) {}

    private final Map<String, Instant> seenBefore;
    private final Instant now;
    private final Consumer<UrlOutcome> store;
    private final RunTally tally;
    private final Map<String, Instant> seen = new HashMap<>();
    private final Map<String, String> replacedTexts = new HashMap<>();
    private final Map<String, Waiting> waiting = new LinkedHashMap<>();
    private long waitingCharacters;

    /** Takes the notices of the run before, and what stores a page that is none. */
    NoticeWatch(Map<String, Instant> seenBefore, Instant now, Consumer<UrlOutcome> store, RunTally tally) {
        this.seenBefore = seenBefore;
        this.now = now;
        this.store = store;
        this.tally = tally;
    }

    /** Takes a page that has changed, with its old copy, or a new page. */
    void offer(UrlOutcome outcome, @Nullable Page old) {
        if (old == null && replacedTexts.isEmpty() && seenBefore.isEmpty()) {
            store.accept(outcome);
            return;
        }
        Page page = requireNonNull(outcome.page());
        String text = PageComparison.wordingDigest(page);
        String oldText = old == null ? null : PageComparison.wordingDigest(old);
        if (text.equals(oldText)) {
            store.accept(outcome);
        } else if (seenBefore.containsKey(text) || seen.containsKey(text) || replacesAnother(text, oldText)) {
            Instant since = seen.computeIfAbsent(text, key -> seenBefore.getOrDefault(text, now));
            Consumer<UrlOutcome> verdict = since.plus(LONGEST_NOTICE).isAfter(now) ? this::refuse : store;
            release(text, verdict);
            verdict.accept(outcome);
        } else if (old != null || waiting.containsKey(text)) {
            hold(text, outcome, old != null && PageComparison.isRewritten(old, page));
        } else {
            store.accept(outcome);
        }
    }

    /** Stores the pages that were merely edited. One that was rewritten waits on, since a slow site shows its notice late. */
    void releaseEdited() {
        for (Map.Entry<String, Waiting> entry : List.copyOf(waiting.entrySet())) {
            if (!entry.getValue().rewritten) {
                release(entry.getKey(), store);
            }
        }
    }

    /** Stores all pages that wait, and returns the notices of this run. */
    Map<String, Instant> finish() {
        List.copyOf(waiting.keySet()).forEach(text -> release(text, store));
        return seen;
    }

    private boolean replacesAnother(String text, @Nullable String oldText) {
        return oldText != null
                && !replacedTexts.computeIfAbsent(text, key -> oldText).equals(oldText);
    }

    private void hold(String text, UrlOutcome outcome, boolean rewritten) {
        waiting.computeIfAbsent(text, key -> new Waiting(new ArrayList<>(), rewritten))
                .pages
                .add(outcome);
        waitingCharacters += lengthOf(outcome);
        while (waitingCharacters > MAX_WAITING_CHARACTERS) {
            release(waiting.keySet().iterator().next(), store);
        }
    }

    private void release(String text, Consumer<UrlOutcome> verdict) {
        Waiting released = waiting.remove(text);
        for (UrlOutcome outcome : released == null ? List.<UrlOutcome>of() : released.pages) {
            waitingCharacters -= lengthOf(outcome);
            verdict.accept(outcome);
        }
    }

    private void refuse(UrlOutcome outcome) {
        tally.fail(
                outcome.url(),
                WebContextException.temporary(
                        Reason.FAILED,
                        "Several pages now give the same text, which looks like a notice, so their old copies are kept;"
                                + " if it is their real text, " + SiteRefresh.FORCE));
    }

    private static int lengthOf(UrlOutcome outcome) {
        return requireNonNull(outcome.page()).markdown().length();
    }
}

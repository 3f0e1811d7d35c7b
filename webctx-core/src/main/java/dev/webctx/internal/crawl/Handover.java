package dev.webctx.internal.crawl;

import static java.util.Objects.requireNonNull;

import dev.webctx.api.SiteLink;
import dev.webctx.api.SkipReason;
import dev.webctx.kit.url.PageUrls;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Hands a run's outcomes to its consumer, each text once. Thread-safe: one lock covers the verdict on a page and its
 * delivery, so that a page is never taken back before it has been given.
 */
final class Handover {
    /** What came of a job's outcomes. */
    enum Receipt {
        NO_PAGE,
        /** A page that counts toward the limit. */
        NEW_PAGE,
        /** A text that was there before, whichever of its URLs is kept. */
        DUPLICATE,
        /** A page that waits for its canonical URL. */
        PUT_OFF
    }

    private final CrawlState state;
    private final Consumer<UrlOutcome> consumer;

    Handover(CrawlState state, Consumer<UrlOutcome> consumer) {
        this.state = state;
        this.consumer = consumer;
    }

    Receipt give(CrawlJob job, JobEvaluator.Evaluation evaluation) {
        Receipt receipt = Receipt.NO_PAGE;
        for (UrlOutcome outcome : evaluation.outcomes()) {
            if (outcome.isPage()) {
                receipt = givePage(job, outcome, evaluation.canonical());
            } else {
                consumer.accept(outcome);
                // A survey lists a page even without its text.
                receipt = state.plan.isSurvey() && outcome.exists() ? Receipt.NEW_PAGE : Receipt.NO_PAGE;
            }
        }
        return receipt;
    }

    /** Drops the pages that were put off and whose text has turned up since, and returns jobs for the others. */
    List<CrawlJob> settlePutOff() {
        List<CrawlJob> originals = new ArrayList<>();
        state.duplicates.takePutOff().forEach((job, isDuplicate) -> {
            if (isDuplicate) {
                drop(job.url());
            } else {
                originals.add(job.ignoringCanonical());
            }
        });
        return originals;
    }

    synchronized boolean isKnownVariant(URI url) {
        return state.duplicates.isKnownVariant(url);
    }

    private Receipt givePage(CrawlJob job, UrlOutcome page, @Nullable CrawlJob canonical) {
        String digest = requireNonNull(page.state()).textDigest();
        KnownPage copy = page.kind() == UrlOutcome.Kind.UNCHANGED
                ? page.state()
                : state.plan.known().find(job.key());
        String storedDigest = copy == null ? null : copy.textDigest();
        String canonicalKey = canonical == null ? null : canonical.key();
        boolean inSitemap = state.listed.vouchesFor(job.key());
        synchronized (this) {
            Duplicates.Verdict verdict =
                    state.duplicates.judge(job, page.url(), digest, canonicalKey, storedDigest, inSitemap);
            if (verdict.equals(Duplicates.Verdict.KEEP)) {
                verdict = withoutMarkdownCopy(page.url());
            }
            if (verdict.keep()) {
                consumer.accept(page);
            }
            if (verdict.dropped() != null) {
                drop(verdict.dropped());
                return Receipt.DUPLICATE;
            }
            return verdict.keep() ? Receipt.NEW_PAGE : Receipt.PUT_OFF;
        }
    }

    /** Only an index can take back a copy that came before its page. */
    private Duplicates.Verdict withoutMarkdownCopy(URI url) {
        URI copy = state.markdownCopies.read(url);
        if (copy == null) {
            return Duplicates.Verdict.KEEP;
        }
        return state.plan.purpose() == Purpose.INDEX && !copy.equals(url)
                ? new Duplicates.Verdict(true, copy)
                : new Duplicates.Verdict(false, url);
    }

    private void drop(URI url) {
        state.skipped.add(PageUrls.key(url), SkipReason.DUPLICATE);
        consumer.accept(
                UrlOutcome.refused(SiteLink.of(url), UrlOutcome.Kind.DUPLICATE, "Another URL has the same page"));
    }
}

package dev.webctx.internal.crawl;

import static java.util.Objects.requireNonNull;

import dev.webctx.api.Crawl;
import dev.webctx.api.CrawlProgress;
import dev.webctx.api.CrawlResult;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** The public view of a {@link CrawlRun}: its pages and failures, with a count of the URLs that were skipped. */
public final class CrawlResults implements Crawl {
    private final CrawlRun run;
    private final AtomicInteger pages = new AtomicInteger();
    private final AtomicInteger failed = new AtomicInteger();

    private @Nullable UrlOutcome firstLeftOut;
    private @Nullable CrawlResult next;

    public CrawlResults(CrawlRun run) {
        this.run = run;
    }

    @Override
    public Iterator<CrawlResult> iterator() {
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                if (next == null) {
                    next = awaitResult();
                }
                return next != null;
            }

            @Override
            public CrawlResult next() {
                if (!hasNext()) {
                    throw new NoSuchElementException("The crawl has ended");
                }
                CrawlResult result = requireNonNull(next);
                next = null;
                (result.page().isPresent() ? pages : failed).incrementAndGet();
                return result;
            }
        };
    }

    @Override
    public Stream<CrawlResult> stream() {
        Spliterator<CrawlResult> results =
                Spliterators.spliteratorUnknownSize(iterator(), Spliterator.ORDERED | Spliterator.NONNULL);
        return StreamSupport.stream(results, false).onClose(this::close);
    }

    @Override
    public CrawlProgress progress() {
        return CrawlProgress.of(pages.get(), failed.get(), run.skipped(), run.pending);
    }

    @Override
    public Optional<String> truncationReason() {
        return run.truncationReason();
    }

    @Override
    public void close() {
        run.close();
    }

    private @Nullable CrawlResult awaitResult() {
        for (UrlOutcome outcome = run.next(); outcome != null; outcome = run.next()) {
            switch (outcome.kind()) {
                case PAGE -> {
                    return CrawlResult.of(outcome.url(), requireNonNull(outcome.page()));
                }
                case GONE, ROBOTS_UNREADABLE, BLOCKED, CHALLENGED, TEMPORARY_FAILURE, FAILED -> {
                    return failureOf(outcome);
                }
                case NOINDEX, FORBIDDEN, OUT_OF_SCOPE, EXCLUDED, MOVED, DUPLICATE, UNCHANGED, NOT_REQUESTED -> {}
            }
            if (firstLeftOut == null) {
                firstLeftOut = outcome;
            }
        }
        // A crawl that would give nothing at all says why.
        return firstLeftOut != null && pages.get() + failed.get() == 0 ? failureOf(firstLeftOut) : null;
    }

    private static CrawlResult failureOf(UrlOutcome outcome) {
        return CrawlResult.of(outcome.url(), requireNonNull(outcome.failure()));
    }
}

package dev.webctx.internal.read;

import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.cache.PageCache;
import dev.webctx.internal.cache.PageKey;
import dev.webctx.internal.cache.RetrievedPage;
import dev.webctx.internal.cache.SharedCache;
import dev.webctx.internal.concurrent.BackgroundJob;
import dev.webctx.internal.concurrent.Deadline;
import dev.webctx.internal.failure.Failures;
import dev.webctx.internal.request.CallContext;
import dev.webctx.internal.request.ContextServices;
import dev.webctx.kit.concurrent.SharedLoads;
import java.time.Duration;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Answers a read from the {@link PageCache} in memory, else from the {@link SharedCache}, else from a download, whose page
 * then goes into both. Thread-safe.
 *
 * <p>Concurrent reads of one page by one identity share that download. It runs on a worker, under the first caller's scope,
 * for as long as any of them still waits. Each caller uses the shared cache outside the download, so a slow store is measured
 * against that caller's own deadline.
 */
final class CachedReads {
    /** Downloads and converts a page, or confirms its stale copy. */
    interface Retrieval {
        RetrievedPage run(CallContext call, @Nullable RetrievedPage stale);
    }

    private record DownloadKey(
            PageKey page, String identity, @Nullable Duration maxAge) {}

    private final PageCache memory;
    private final @Nullable SharedCache shared;
    private final SharedLoads<DownloadKey, RetrievedPage> downloads = new SharedLoads<>();
    private final ContextServices services;

    CachedReads(@Nullable SharedCache shared, ContextServices services) {
        this.memory = new PageCache(services.limits().cacheBytes());
        this.shared = shared;
        this.services = services;
    }

    Page read(PageKey key, ReadOptions options, CallContext call, Retrieval retrieval) {
        if (options.maxAge().filter(Duration::isZero).isPresent()) {
            return download(key, options, call, own -> retrieval.run(own, null));
        }
        RetrievedPage kept = memory.find(key, call);
        if (shared != null && !isFresh(kept, options)) {
            RetrievedPage stored = shared.find(key, call);
            if (stored != null && isFresh(stored, options)) {
                memory.update(key, stored, call);
                services.observers().cacheHit("store");
                return stored.page();
            }
            // Another caller's download may have ended meanwhile.
            kept = memory.find(key, call);
            if (stored != null && (kept == null || stored.checkedAt().isAfter(kept.checkedAt()))) {
                kept = stored;
            }
        }
        if (kept != null && isFresh(kept, options)) {
            services.observers().cacheHit("fresh");
            return kept.page();
        }
        RetrievedPage stale = kept;
        return download(key, options, call, own -> retrieval.run(own, stale));
    }

    /** Updates the shared cache if the download was this caller's own. */
    private Page download(
            PageKey key, ReadOptions options, CallContext call, Function<CallContext, RetrievedPage> retrieve) {
        AtomicBoolean ownDownload = new AtomicBoolean();
        try {
            RetrievedPage retrieved = joinOrStart(key, options, call, part -> {
                ownDownload.set(true);
                return memory.load(key, part, retrieve);
            });
            if (shared != null && ownDownload.get()) {
                shared.update(key, retrieved, call);
            }
            return retrieved.page();
        } catch (WebContextException failure) {
            if (shared != null && ownDownload.get() && failure.reason() == Reason.NOT_FOUND) {
                shared.removeAllVariants(key, call);
            }
            throw failure;
        }
    }

    /** A caller whose scope makes a difference to the outcome of another's read then reads for itself. */
    private RetrievedPage joinOrStart(
            PageKey page, ReadOptions options, CallContext call, Function<CallContext, RetrievedPage> read) {
        Deadline deadline = call.deadline();
        boolean browserIsOn = services.browser().isOn();
        DownloadKey key = new DownloadKey(
                page, call.identity().key(deadline), options.maxAge().orElse(null));
        try (SharedLoads<DownloadKey, RetrievedPage>.Subscription load =
                downloads.subscribe(key, deadline.remaining())) {
            if (load.isLoader()) {
                CallContext forAll = call.part(deadline.movingTo(load::latestDeadlineNanos));
                BackgroundJob<RetrievedPage> job =
                        services.workers().start(forAll.deadline(), () -> read.apply(forAll));
                load.runInBackground(job.future(), job::cancel);
                return await(load, deadline);
            }
            try {
                RetrievedPage joined = await(load, deadline);
                // The first caller's scope may have withheld from the browser what this one allows.
                if (joined.isWithin(call.scope())
                        && !(browserIsOn && joined.page().truncated())) {
                    services.observers().cacheHit("shared");
                    return joined;
                }
            } catch (WebContextException failure) {
                if (failure.reason() != Reason.REFUSED && !(browserIsOn && neededScript(failure))) {
                    throw failure;
                }
            }
        }
        return services.workers().start(deadline, () -> read.apply(call)).result();
    }

    private static boolean neededScript(WebContextException failure) {
        return failure.attempts().values().stream().anyMatch(attempt -> attempt.reason() == Reason.NEEDS_JAVASCRIPT);
    }

    private static RetrievedPage await(SharedLoads<DownloadKey, RetrievedPage>.Subscription load, Deadline deadline) {
        try {
            return load.await();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw deadline.failure();
        } catch (TimeoutException late) {
            throw deadline.failure();
        } catch (RuntimeException | Error fault) {
            // The shared deadline's message would name another caller's time.
            throw deadline.remainingNanos() == 0 ? deadline.failure() : Failures.withCurrentFrames(fault);
        }
    }

    private boolean isFresh(@Nullable RetrievedPage kept, ReadOptions options) {
        return kept != null && kept.isFresh(services.clock().instant(), options);
    }
}

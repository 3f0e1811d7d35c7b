package dev.webctx.internal.cache;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.webctx.api.Page;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.request.CallContext;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Keeps pages on the heap up to a number of bytes, and decides to whom they are given. Thread-safe. */
public final class PageCache {
    private static final int ENTRY_BYTES = 1024;
    private static final int ANCHOR_BYTES = 128;

    private final Cache<PageKey, Entry> entries;

    /** The identity is a digest of the headers for all that the page came through, since a redirect may lead to more. */
    private record Entry(RetrievedPage retrieved, String identity) {}

    public PageCache(long bytes) {
        entries = Caffeine.newBuilder()
                .maximumWeight(bytes)
                .weigher(PageCache::weight)
                .executor(Runnable::run)
                .build();
    }

    /** Returns the kept copy, fresh or stale, if the call would have come by it the same way. */
    public @Nullable RetrievedPage find(PageKey key, CallContext call) {
        Entry kept = entries.getIfPresent(key);
        if (kept == null || !kept.retrieved.isWithin(call.scope())) {
            return null;
        }
        return kept.identity.equals(identityFor(kept.retrieved, call)) ? kept.retrieved : null;
    }

    /** Replaces the kept copy. A page that was read with a password in its URL is not kept. */
    public void update(PageKey key, RetrievedPage retrieved, CallContext call) {
        if (retrieved.isStorable() && !call.identity().hasPassword()) {
            entries.put(key, new Entry(retrieved, identityFor(retrieved, call)));
        } else {
            entries.invalidate(key);
        }
    }

    /** Retrieves a page and keeps it. One that no longer exists is forgotten, whatever options it was read with. */
    public RetrievedPage load(PageKey key, CallContext call, Function<CallContext, RetrievedPage> retrieve) {
        try {
            RetrievedPage retrieved = retrieve.apply(call);
            update(key, retrieved, call);
            return retrieved;
        } catch (WebContextException failure) {
            if (failure.reason() == Reason.NOT_FOUND) {
                entries.invalidateAll(key.allVariants());
            }
            throw failure;
        }
    }

    private static String identityFor(RetrievedPage retrieved, CallContext call) {
        return call.identity().keyFor(retrieved.visited(), call.deadline());
    }

    private static int weight(PageKey key, Entry entry) {
        Page page = entry.retrieved.page();
        long characters = (long) key.page().length()
                + page.markdown().length()
                + page.title().length();
        return (int) Math.min(
                Integer.MAX_VALUE,
                ENTRY_BYTES
                        + 2 * characters
                        + (long) ANCHOR_BYTES * page.anchors().size());
    }
}

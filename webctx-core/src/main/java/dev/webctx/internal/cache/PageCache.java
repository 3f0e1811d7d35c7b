package dev.webctx.internal.cache;

import dev.webctx.api.ReadOptions;
import dev.webctx.internal.guard.UrlScope;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Decides which pages are kept, and to whom they are given. Thread-safe. */
public final class PageCache {
    private final PageStore store;

    public PageCache(long bytes) {
        store = new MemoryPageStore(bytes);
    }

    /** Returns the kept copy, fresh or stale, if the scope allows all that it came through and the options want one. */
    public @Nullable RetrievedPage find(PageKey key, UrlScope scope, ReadOptions options) {
        if (options.maxAge().filter(Duration::isZero).isPresent()) {
            return null;
        }
        return store.get(key).filter(kept -> kept.isWithin(scope)).orElse(null);
    }

    /**
     * Replaces the kept copy. A truncated page is not kept, since more time might bring more of it, and neither is one that
     * was read with a password.
     */
    public void update(PageKey key, RetrievedPage retrieved) {
        if (retrieved.rules().storable()
                && !retrieved.page().truncated()
                && key.identity().isEmpty()) {
            store.put(key, retrieved);
        } else {
            store.remove(key);
        }
    }

    /** Forgets a page that no longer exists, whatever options it was read with. */
    public void removeAllVariants(PageKey key) {
        key.allVariants().forEach(store::remove);
    }
}

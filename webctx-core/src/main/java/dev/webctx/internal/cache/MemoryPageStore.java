package dev.webctx.internal.cache;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.webctx.api.Page;
import java.util.Optional;

/** Keeps pages on the heap, up to a number of bytes. */
final class MemoryPageStore implements PageStore {
    private static final int ENTRY_BYTES = 1024;
    private static final int ANCHOR_BYTES = 128;

    private final Cache<PageKey, RetrievedPage> pages;

    MemoryPageStore(long bytes) {
        pages = Caffeine.newBuilder()
                .maximumWeight(bytes)
                .weigher(MemoryPageStore::weight)
                .executor(Runnable::run)
                .build();
    }

    @Override
    public Optional<RetrievedPage> get(PageKey key) {
        return Optional.ofNullable(pages.getIfPresent(key));
    }

    @Override
    public void put(PageKey key, RetrievedPage retrieved) {
        pages.put(key, retrieved);
    }

    @Override
    public void remove(PageKey key) {
        pages.invalidate(key);
    }

    private static int weight(PageKey key, RetrievedPage retrieved) {
        Page page = retrieved.page();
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

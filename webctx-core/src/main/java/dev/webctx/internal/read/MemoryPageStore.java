package dev.webctx.internal.read;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.webctx.api.Page;
import java.util.Optional;

/** Keeps pages on the heap, up to a number of bytes. */
final class MemoryPageStore implements PageStore {
    private static final int ENTRY_BYTES = 1024;
    private static final int ANCHOR_BYTES = 128;

    private final Cache<String, RetrievedPage> pages;

    MemoryPageStore(long bytes) {
        pages = Caffeine.newBuilder()
                .maximumWeight(bytes)
                .weigher(MemoryPageStore::weight)
                .executor(Runnable::run)
                .build();
    }

    @Override
    public Optional<RetrievedPage> get(String key) {
        return Optional.ofNullable(pages.getIfPresent(key));
    }

    @Override
    public void put(String key, RetrievedPage retrieval) {
        pages.put(key, retrieval);
    }

    @Override
    public void remove(String key) {
        pages.invalidate(key);
    }

    private static int weight(String key, RetrievedPage retrieval) {
        Page page = retrieval.page();
        long characters =
                (long) key.length() + page.markdown().length() + page.title().length();
        return (int) Math.min(
                Integer.MAX_VALUE,
                ENTRY_BYTES
                        + 2 * characters
                        + (long) ANCHOR_BYTES * page.anchors().size());
    }
}

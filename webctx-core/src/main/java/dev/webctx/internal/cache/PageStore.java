package dev.webctx.internal.cache;

import java.util.Optional;

/** Where retrieved pages are kept. A store only holds them: freshness and scope are judged by its caller. */
interface PageStore {
    Optional<RetrievedPage> get(PageKey key);

    void put(PageKey key, RetrievedPage retrieved);

    void remove(PageKey key);
}

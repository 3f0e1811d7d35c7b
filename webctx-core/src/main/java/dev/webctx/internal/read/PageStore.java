package dev.webctx.internal.read;

import java.util.Optional;

/** Where retrieved pages are kept. A store only holds them: freshness and scope are judged by its caller. */
interface PageStore {
    Optional<Retrieval> get(String key);

    void put(String key, Retrieval retrieval);

    void remove(String key);
}

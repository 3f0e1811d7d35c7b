package dev.webctx.internal.read;

import java.util.Optional;

/** Where retrieved pages are kept. A store only holds them: freshness and scope are judged by its caller. */
interface PageStore {
    Optional<RetrievedPage> get(String key);

    void put(String key, RetrievedPage retrieval);

    void remove(String key);
}

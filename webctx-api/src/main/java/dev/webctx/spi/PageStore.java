package dev.webctx.spi;

import java.time.Duration;
import java.util.Collection;
import java.util.Optional;

/**
 * Holds cached pages for several contexts, such as the replicas of a service. webctx-redis has one, and the testkit's {@code
 * PageStoreContract} tests your own.
 *
 * <p>A store only keeps bytes under keys. webctx decides what may be stored, whether an entry is whole and fresh, and who may
 * have it. A key is at most 100 ASCII letters and digits.
 *
 * <p>A store must be thread-safe. Its methods may block, and may throw any exception, whose message is logged and must hold no
 * secret. webctx then reads on without the store. It also stops waiting for a slow call and interrupts it.
 */
public interface PageStore {
    /** Returns the entry that was last put under the key. A store may have dropped any entry. */
    Optional<byte[]> get(String key);

    /**
     * Stores or replaces an entry in one step.
     *
     * @param lifetime a second or more, after which the store must drop the entry
     */
    void put(String key, byte[] entry, Duration lifetime);

    /** Removes the entries of these keys, where there are any. */
    void remove(Collection<String> keys);
}

package dev.webctx.testkit.contract;

import dev.webctx.spi.PageStore;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The simplest store passes the contract. */
class PageStoreContractTest extends PageStoreContract {
    private final Map<String, Map.Entry<byte[], Instant>> entries = new ConcurrentHashMap<>();

    @Override
    protected PageStore newStore() {
        return new PageStore() {
            @Override
            public Optional<byte[]> get(String key) {
                return Optional.ofNullable(entries.get(key))
                        .filter(entry -> Instant.now().isBefore(entry.getValue()))
                        .map(Map.Entry::getKey);
            }

            @Override
            public void put(String key, byte[] entry, Duration lifetime) {
                entries.put(key, Map.entry(entry, Instant.now().plus(lifetime)));
            }

            @Override
            public void remove(Collection<String> keys) {
                keys.forEach(entries::remove);
            }
        };
    }
}

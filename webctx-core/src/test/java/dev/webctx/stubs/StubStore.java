package dev.webctx.stubs;

import dev.webctx.spi.PageStore;
import java.time.Duration;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** A page store in memory, whose entries never expire. */
public final class StubStore implements PageStore {
    public final Map<String, byte[]> entries = new ConcurrentHashMap<>();
    public volatile Duration lastLifetime;
    public volatile Runnable beforeGet = () -> {};
    public volatile Runnable beforePut = () -> {};

    @Override
    public Optional<byte[]> get(String key) {
        beforeGet.run();
        return Optional.ofNullable(entries.get(key));
    }

    @Override
    public void put(String key, byte[] entry, Duration lifetime) {
        beforePut.run();
        entries.put(key, entry);
        lastLifetime = lifetime;
    }

    @Override
    public void remove(Collection<String> keys) {
        keys.forEach(entries::remove);
    }
}

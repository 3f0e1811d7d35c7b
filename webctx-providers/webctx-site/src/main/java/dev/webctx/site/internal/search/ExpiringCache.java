package dev.webctx.site.internal.search;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.concurrent.SharedLoads;
import dev.webctx.site.internal.TimeShares;
import dev.webctx.spi.Call;
import dev.webctx.spi.Settings;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Values that are loaded once and kept for a while by the calls' clock, within a bound on memory. Thread-safe.
 *
 * <p>Concurrent calls share one load. A failure is never shared or kept, since it may be due to the deadline or the
 * scope of the call that met it: a call that was waiting then loads for itself.
 */
final class ExpiringCache<K, V extends ExpiringCache.Value> {
    private static final int ENTRY_BYTES = 1024;

    /** What can be kept. */
    interface Value {
        Duration LIFETIME = Duration.ofMinutes(30);

        /** Returns about how much memory it takes. */
        long bytes();

        default Duration lifetime() {
            return LIFETIME;
        }
    }

    private final long maxBytes;
    private final SharedLoads<Key<K>, V> loads = new SharedLoads<>();
    private @Nullable Cache<Key<K>, Entry<V>> entries;

    /** Contexts that share a provider may differ in their guard, so they share no value. Nor do identities. */
    private record Key<K>(Settings context, String identity, K name) {}

    private record Entry<V>(V value, Instant expiry) {}

    ExpiringCache(long maxBytes) {
        this.maxBytes = maxBytes;
    }

    /** Returns the cached value, else the one that another call is loading, else the loader's. */
    V get(K name, Call call, Supplier<V> loader) {
        Key<K> key = key(name, call);
        Optional<V> cached = fresh(key, call);
        if (cached.isPresent()) {
            return cached.get();
        }
        try {
            return loads.load(
                    key, call::remaining, () -> fresh(key, call).orElseGet(() -> put(key, loader.get(), call)));
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw WebContextException.interrupted();
        } catch (TimeoutException late) {
            throw TimeShares.ranOut();
        }
    }

    /** Returns whether a value is kept, without loading one. */
    boolean contains(K name, Call call) {
        return fresh(key(name, call), call).isPresent();
    }

    /** Takes note that a kept value has changed in size. Its expiry stays. */
    void weighAgain(K name, Call call) {
        entries().asMap().computeIfPresent(key(name, call), (key, entry) -> new Entry<>(entry.value, entry.expiry));
    }

    private Key<K> key(K name, Call call) {
        return new Key<>(call.settings(), call.identityKey(), name);
    }

    private Optional<V> fresh(Key<K> key, Call call) {
        return Optional.ofNullable(entries().getIfPresent(key))
                .filter(entry -> call.clock().instant().isBefore(entry.expiry))
                .map(Entry::value);
    }

    private V put(Key<K> key, V value, Call call) {
        Instant now = call.clock().instant();
        entries().asMap().values().removeIf(entry -> !now.isBefore(entry.expiry));
        entries().put(key, new Entry<>(value, now.plus(value.lifetime())));
        return value;
    }

    /** Made on first use, so that creating a provider loads no library. */
    private synchronized Cache<Key<K>, Entry<V>> entries() {
        if (entries == null) {
            entries = Caffeine.newBuilder()
                    .executor(Runnable::run)
                    .maximumWeight(maxBytes)
                    .weigher((Key<K> key, Entry<V> entry) -> Math.toIntExact(ENTRY_BYTES + entry.value.bytes()))
                    .build();
        }
        return entries;
    }
}

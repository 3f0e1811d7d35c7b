package dev.webctx.internal.cache;

import static java.util.stream.Collectors.toSet;

import dev.webctx.internal.concurrent.Deadline;
import dev.webctx.internal.guard.AddressGuard;
import dev.webctx.internal.request.CallContext;
import dev.webctx.internal.request.ContextServices;
import dev.webctx.kit.url.UrlCredentials;
import dev.webctx.spi.PageStore;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides which pages go into a {@link PageStore} that other contexts read too, and which of theirs this context may have. A
 * page goes in only if no secret brought it, and comes out only to a call that could have fetched it. Thread-safe.
 */
public final class SharedCache {
    private static final System.Logger LOG = System.getLogger(SharedCache.class.getName());
    private static final Duration KEPT_FOR_REVALIDATION = Duration.ofDays(1);
    private static final Duration LONGEST_KEPT = Duration.ofDays(7);

    private final StoreClient store;
    private final EntryFormat format;
    private final AddressGuard guard;
    private final ContextServices services;

    public SharedCache(PageStore store, String release, AddressGuard guard, ContextServices services) {
        this.store = new StoreClient(store, services);
        this.format = new EntryFormat(release);
        this.guard = guard;
        this.services = services;
    }

    /** Returns the stored copy, fresh or stale, if the call may have it. */
    public @Nullable RetrievedPage find(PageKey key, CallContext call) {
        if (!key.identity().isEmpty()) {
            return null;
        }
        Deadline deadline = call.deadline();
        Optional<byte[]> bytes = store.ask(deadline, pages -> pages.get(key.digest()));
        if (bytes.isEmpty()) {
            return null;
        }
        // The guard looks hosts up, which the caller's own thread must not wait for past its deadline.
        return services.workers()
                .start(
                        deadline.within(deadline.remaining()),
                        () -> decode(bytes.get())
                                .filter(entry -> mayHave(entry, call))
                                .map(EntryFormat.Entry::retrieved))
                .result()
                .orElse(null);
    }

    /** Replaces the stored copy with a page that the call has just retrieved, or removes it if this one may not go in. */
    public void update(PageKey key, RetrievedPage own, CallContext call) {
        RetrievedPage retrieved = own.whenShared();
        if (!key.identity().isEmpty() || !isAnonymous(retrieved, call)) {
            return;
        }
        Duration lifetime = timeToKeep(retrieved);
        store.tell(call.deadline(), pages -> {
            if (mayStore(retrieved) && lifetime.toSeconds() > 0) {
                Set<URI> privateUrls = retrieved.visited().stream()
                        .filter(guard::reachesAsPrivate)
                        .collect(toSet());
                pages.put(key.digest(), format.write(new EntryFormat.Entry(retrieved, privateUrls)), lifetime);
            } else {
                pages.remove(List.of(key.digest()));
            }
        });
    }

    /** Forgets a page that no longer exists, whatever options it was read with. */
    public void removeAllVariants(PageKey key, CallContext call) {
        if (key.identity().isEmpty()) {
            List<String> keys = key.allVariants().stream().map(PageKey::digest).toList();
            store.tell(call.deadline(), pages -> pages.remove(keys));
        }
    }

    private Optional<EntryFormat.Entry> decode(byte[] bytes) {
        try {
            return Optional.ofNullable(format.read(bytes));
        } catch (IOException damaged) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    "Ignored a damaged entry of the shared cache: {0}",
                    damaged.toString());
            return Optional.empty();
        }
    }

    private boolean mayHave(EntryFormat.Entry entry, CallContext call) {
        RetrievedPage retrieved = entry.retrieved();
        // A name that is private for the writer may be public here, so this context's own lookup is not enough.
        return retrieved.isWithin(call.scope())
                && isAnonymous(retrieved, call)
                && entry.privateUrls().stream().allMatch(guard::allowsPrivate)
                && retrieved.visited().stream().allMatch(url -> guard.allowsPrivate(url) || guard.isPublic(url));
    }

    private static boolean isAnonymous(RetrievedPage retrieved, CallContext call) {
        return retrieved.visited().stream().noneMatch(call.identity()::hasHeadersFor);
    }

    private static boolean mayStore(RetrievedPage retrieved) {
        return retrieved.isStorable()
                && retrieved.rules().shareable()
                && retrieved.page().markdown().length() <= EntryFormat.MAX_CHARACTERS
                && retrieved.visited().stream().noneMatch(UrlCredentials::holds)
                && retrieved.page().canonicalUrl().filter(UrlCredentials::holds).isEmpty();
    }

    private static Duration timeToKeep(RetrievedPage retrieved) {
        Duration whenStale = EntryFormat.keeps(retrieved.validator()) ? KEPT_FOR_REVALIDATION : Duration.ZERO;
        return Collections.min(List.of(retrieved.lifetime().plus(whenStale), LONGEST_KEPT));
    }
}

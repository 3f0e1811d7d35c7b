package dev.webctx.internal.index;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.index.state.PageState;
import dev.webctx.internal.index.state.SiteState;
import dev.webctx.internal.provider.ProviderRegistry;
import dev.webctx.kit.url.Urls;
import dev.webctx.spi.Settings;
import dev.webctx.spi.index.IndexDocument;
import dev.webctx.spi.index.IndexStore;
import dev.webctx.spi.index.IndexStoreProvider;
import dev.webctx.spi.index.SiteWriter;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A context's store, which is opened when it is first needed and closed with the context. Thread-safe. */
final class StoreHandle {
    private static final int SECONDS_FOR_WRITERS_TO_STOP = 10;

    private final String location;
    private final ProviderRegistry providers;
    private final Settings settings;
    // Each writer holds the read lock, so that closing can wait for all of them.
    private final ReentrantReadWriteLock writers = new ReentrantReadWriteLock();
    private final Map<String, Lock> turns = new ConcurrentHashMap<>();
    private @Nullable IndexStore store;
    private boolean closed;

    StoreHandle(String location, ProviderRegistry providers, Settings settings) {
        this.location = location;
        this.providers = providers;
        this.settings = settings;
    }

    synchronized IndexStore get() {
        if (closed) {
            throw new WebContextException(Reason.FAILED, "This WebContext has been closed; create another");
        }
        if (store == null) {
            store = providers.of(IndexStoreProvider.class).stream()
                    .filter(provider -> provider.accepts(location))
                    .findFirst()
                    .orElseThrow(
                            () -> new WebContextException(
                                    Reason.UNSUPPORTED,
                                    "No store takes the index at " + Urls.shown(location)
                                            + "; add webctx-lucene for a folder, or webctx-opensearch for an http or https URL"))
                    .open(location, settings);
        }
        return store;
    }

    /** Returns the sites in the order of their keys. */
    List<SiteState> sites() {
        List<SiteState> sites = new ArrayList<>();
        new TreeMap<>(get().sites()).forEach((key, state) -> sites.add(SiteState.parse(key, state)));
        return sites;
    }

    @Nullable
    SiteState site(String key) {
        String state = get().sites().get(key);
        return state == null ? null : SiteState.parse(key, state);
    }

    @Nullable
    PageState pageState(SiteState site, URI url) {
        return get().pageState(site.key(), url).map(PageState::parse).orElse(null);
    }

    /** Returns the copies that some sites have of a page. */
    List<StoredCopy> copies(List<SiteState> sites, URI url) {
        List<StoredCopy> copies = new ArrayList<>();
        for (SiteState site : sites) {
            PageState state = site.audience().mayHold(url) ? pageState(site, url) : null;
            if (state != null) {
                copies.add(new StoredCopy(get(), site, url, state));
            }
        }
        return copies;
    }

    /** Returns a page of a site that the caller has locked. */
    IndexDocument document(SiteState site, URI url) {
        return get().document(site.key(), url)
                .orElseThrow(() -> new WebContextException(
                        Reason.FAILED, "The index has lost a page's content; remove the site and add it again"));
    }

    /**
     * Waits until this context's other writers of a site are done, where the store's lock would refuse at once. The work
     * must not wait for another site's turn.
     */
    <T> T inTurn(String key, Supplier<T> work) {
        Lock turn = turns.computeIfAbsent(key, any -> new ReentrantLock(true));
        try {
            turn.lockInterruptibly();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw WebContextException.interrupted();
        }
        try {
            return work.get();
        } finally {
            turn.unlock();
        }
    }

    /** Does some work under a site's write lock. */
    <T> T write(String key, Function<SiteWriter, T> work) {
        writers.readLock().lock();
        try (SiteWriter writer = get().lock(key)) {
            return work.apply(writer);
        } finally {
            writers.readLock().unlock();
        }
    }

    /** Changes a site as it is once it is locked, and commits. Returns false if another writer has removed it. */
    boolean change(String key, BiConsumer<SiteState, SiteWriter> changes) {
        return write(key, writer -> {
            SiteState site = site(key);
            if (site != null) {
                changes.accept(site, writer);
                writer.commit();
            }
            return site != null;
        });
    }

    /** The context has stopped the crawls by now, and their writers get a moment to commit. */
    void close() {
        try {
            if (writers.writeLock().tryLock(SECONDS_FOR_WRITERS_TO_STOP, TimeUnit.SECONDS)) {
                writers.writeLock().unlock();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        synchronized (this) {
            closed = true;
            if (store != null) {
                store.close();
                store = null;
            }
        }
    }
}

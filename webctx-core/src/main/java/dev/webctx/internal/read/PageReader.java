package dev.webctx.internal.read;

import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.common.url.UrlIdentity;
import dev.webctx.common.url.Urls;
import dev.webctx.internal.concurrent.Deadline;
import dev.webctx.internal.guard.UrlScope;
import dev.webctx.internal.provider.ProviderRegistry;
import dev.webctx.internal.request.ContextServices;
import dev.webctx.internal.request.RequestPipeline;
import dev.webctx.spi.Reader;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Reads a page: from the cache while it is fresh, from a download under way, else by the ladder. */
public final class PageReader {
    private final ProviderRegistry providers;
    private final RequestPipeline pipeline;
    private final ContextServices context;
    private final ConversionRoom room;
    private final SharedReads flights;
    private final @Nullable PageStore store;

    public PageReader(ProviderRegistry providers, RequestPipeline pipeline) {
        this.providers = providers;
        this.pipeline = pipeline;
        this.context = pipeline.services();
        this.room = new ConversionRoom(context.limits().bytesInFlight() / 4, new CoreTurns(context.workers()));
        this.flights = new SharedReads(context.workers());
        this.store = context.limits().cacheBytes() > 0
                ? new MemoryPageStore(context.limits().cacheBytes())
                : null;
    }

    public Page read(String written, ReadOptions options, UrlScope scope) {
        URI url = Urls.require(written);
        scope.require(url);
        Deadline deadline =
                Deadline.after(options.timeout().orElse(context.limits().timeout()));
        context.workers().checkReady(deadline);
        if (store != null && !Urls.hasUserInfo(url)) {
            Optional<RetrievedPage> shared = shared(store, url, options, scope, deadline);
            if (shared.isPresent()) {
                return shared.get().page();
            }
        }
        return context.workers()
                .start(deadline, () -> climb(url, options, scope, deadline, Optional.empty()))
                .result()
                .page();
    }

    /** Returns what two URLs have in common if they are the same page. */
    public String identity(URI url) {
        boolean picked = url.getRawFragment() != null
                && providers.of(Reader.class).stream().anyMatch(reader -> PageNormalizer.picksByFragment(reader, url));
        return UrlIdentity.ofPage(url) + (picked ? "#" + url.getRawFragment() : "");
    }

    /** Returns nothing if another caller's read was joined, and its scope made a difference. */
    private Optional<RetrievedPage> shared(
            PageStore pages, URI url, ReadOptions options, UrlScope scope, Deadline deadline) {
        String key =
                identity(url) + List.of(options.wholePage(), options.links(), options.images(), options.obeyRobots());
        Optional<RetrievedPage> kept = pages.get(key)
                .filter(old -> old.isWithin(scope)
                        && options.maxAge().filter(Duration::isZero).isEmpty());
        if (kept.isPresent() && kept.get().isFresh(context.clock().instant(), options)) {
            return kept;
        }
        AtomicBoolean own = new AtomicBoolean();
        try {
            RetrievedPage retrieval = flights.share(key + options.maxAge(), deadline, sharedDeadline -> {
                own.set(true);
                return stored(pages, key, climb(url, options, scope, sharedDeadline, kept));
            });
            return Optional.of(retrieval).filter(joined -> own.get() || joined.isWithin(scope));
        } catch (WebContextException failure) {
            if (own.get() || failure.reason() != Reason.REFUSED) {
                throw failure;
            }
            return Optional.empty();
        }
    }

    /** A truncated page is not kept, since more time might bring more of it. */
    private static RetrievedPage stored(PageStore pages, String key, RetrievedPage retrieval) {
        if (retrieval.rules().storable() && !retrieval.page().truncated()) {
            pages.put(key, retrieval);
        } else {
            pages.remove(key);
        }
        return retrieval;
    }

    private RetrievedPage climb(
            URI url, ReadOptions options, UrlScope scope, Deadline deadline, Optional<RetrievedPage> kept) {
        return pipeline.holdingBodies(deadline, scope, url, callContext -> {
            try (ConversionRoom.Seat seat = room.seat(deadline)) {
                return new ReaderChain(
                                providers, pipeline, callContext, options, seat, kept.flatMap(RetrievedPage::validator))
                        .read(Urls.withoutUserInfo(url));
            } catch (CacheValidator.NotModified unchanged) {
                return kept.orElseThrow()
                        .confirmed(unchanged.response(), context.clock().instant());
            }
        });
    }
}

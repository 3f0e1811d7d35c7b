package dev.webctx.internal.read;

import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.common.url.UrlIdentity;
import dev.webctx.common.url.Urls;
import dev.webctx.internal.door.Door;
import dev.webctx.internal.door.Surroundings;
import dev.webctx.internal.guard.Reach;
import dev.webctx.internal.provider.Providers;
import dev.webctx.internal.time.Deadline;
import dev.webctx.spi.Reader;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Reads a page: from the cache while it is fresh, from a download under way, else by the ladder. */
public final class PageReader {
    private final Providers providers;
    private final Door door;
    private final Surroundings context;
    private final ConversionRoom room;
    private final Flights flights;
    private final @Nullable PageStore store;

    public PageReader(Providers providers, Door door) {
        this.providers = providers;
        this.door = door;
        this.context = door.context();
        this.room = new ConversionRoom(context.limits().bytesInFlight() / 4, new CoreTurns(context.workers()));
        this.flights = new Flights(context.workers());
        this.store = context.limits().cacheBytes() > 0
                ? new MemoryPageStore(context.limits().cacheBytes())
                : null;
    }

    public Page read(String written, ReadOptions options, Reach reach) {
        URI url = Urls.require(written);
        reach.require(url);
        Deadline deadline =
                Deadline.after(options.timeout().orElse(context.limits().timeout()));
        context.workers().checkReady(deadline);
        if (store != null && !Urls.hasUserInfo(url)) {
            Optional<Retrieval> shared = shared(store, url, options, reach, deadline);
            if (shared.isPresent()) {
                return shared.get().page();
            }
        }
        return context.workers()
                .start(deadline, () -> climb(url, options, reach, deadline, Optional.empty()))
                .result()
                .page();
    }

    /** Returns what two URLs have in common if they are the same page. */
    public String identity(URI url) {
        boolean picked = url.getRawFragment() != null
                && providers.of(Reader.class).stream().anyMatch(reader -> Finishing.picksByFragment(reader, url));
        return UrlIdentity.ofPage(url) + (picked ? "#" + url.getRawFragment() : "");
    }

    /** Returns nothing if another caller's read was joined, and its scope made a difference. */
    private Optional<Retrieval> shared(PageStore pages, URI url, ReadOptions options, Reach reach, Deadline deadline) {
        String key =
                identity(url) + List.of(options.wholePage(), options.links(), options.images(), options.obeyRobots());
        Optional<Retrieval> kept = pages.get(key)
                .filter(old -> old.isWithin(reach)
                        && options.maxAge().filter(Duration::isZero).isEmpty());
        if (kept.isPresent() && kept.get().isFresh(context.clock().instant(), options)) {
            return kept;
        }
        AtomicBoolean own = new AtomicBoolean();
        try {
            Retrieval retrieval = flights.share(key + options.maxAge(), deadline, sharedDeadline -> {
                own.set(true);
                return stored(pages, key, climb(url, options, reach, sharedDeadline, kept));
            });
            return Optional.of(retrieval).filter(joined -> own.get() || joined.isWithin(reach));
        } catch (WebContextException failure) {
            if (own.get() || failure.reason() != Reason.REFUSED) {
                throw failure;
            }
            return Optional.empty();
        }
    }

    /** A truncated page is not kept, since more time might bring more of it. */
    private static Retrieval stored(PageStore pages, String key, Retrieval retrieval) {
        if (retrieval.rules().storable() && !retrieval.page().truncated()) {
            pages.put(key, retrieval);
        } else {
            pages.remove(key);
        }
        return retrieval;
    }

    private Retrieval climb(URI url, ReadOptions options, Reach reach, Deadline deadline, Optional<Retrieval> kept) {
        return door.holdingBodies(deadline, reach, url, errand -> {
            try (ConversionRoom.Seat seat = room.seat(deadline)) {
                return new Climb(providers, door, errand, options, seat, kept.flatMap(Retrieval::validator))
                        .read(Urls.withoutUserInfo(url));
            } catch (Validator.NotModified unchanged) {
                return kept.orElseThrow()
                        .confirmed(unchanged.response(), context.clock().instant());
            }
        });
    }
}

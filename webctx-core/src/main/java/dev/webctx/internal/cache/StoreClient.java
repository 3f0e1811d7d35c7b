package dev.webctx.internal.cache;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.concurrent.Deadline;
import dev.webctx.internal.request.ContextServices;
import dev.webctx.spi.PageStore;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;

/** Calls a {@link PageStore} so that no fault of it fails a read, or takes more than a part of its time. Thread-safe. */
final class StoreClient {
    private static final System.Logger LOG = System.getLogger(StoreClient.class.getName());
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(2);
    private static final int SHARES_OF_DEADLINE = 4;
    // A store that had less time than this may be healthy, so other calls keep using it.
    private static final Duration SHORTEST_WAIT_THAT_COUNTS = Duration.ofMillis(250);
    private static final Duration PAUSE = Duration.ofSeconds(5);

    private final PageStore store;
    private final ContextServices services;
    private final AtomicReference<Instant> pausedUntil = new AtomicReference<>(Instant.MIN);

    StoreClient(PageStore store, ContextServices services) {
        this.store = store;
        this.services = services;
    }

    /** Returns the store's answer, or nothing if it fails, is slow, or has just been either. */
    <T> Optional<T> ask(Deadline deadline, Function<PageStore, Optional<T>> question) {
        if (services.clock().instant().isBefore(pausedUntil.get()) || deadline.remainingNanos() == 0) {
            return Optional.empty();
        }
        Duration wait =
                Collections.min(List.of(LONGEST_WAIT, deadline.remaining().dividedBy(SHARES_OF_DEADLINE)));
        try {
            return services.workers()
                    .start(deadline.within(wait), () -> question.apply(store))
                    .result();
        } catch (WebContextException failure) {
            boolean tooLittleTime = failure.reason() == Reason.TIMEOUT && wait.compareTo(SHORTEST_WAIT_THAT_COUNTS) < 0;
            if (!tooLittleTime && !Thread.currentThread().isInterrupted()) {
                pause(failure);
            }
            return Optional.empty();
        }
    }

    /** Changes the store, as far as {@link #ask} would. */
    void tell(Deadline deadline, Consumer<PageStore> change) {
        ask(deadline, target -> {
            change.accept(target);
            return Optional.empty();
        });
    }

    /** Of the calls that fail together, only the first is logged. */
    private void pause(WebContextException failure) {
        Instant now = services.clock().instant();
        if (!now.isBefore(pausedUntil.getAndSet(now.plus(PAUSE)))) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    "Reading without the shared cache for {0} s: {1}",
                    PAUSE.toSeconds(),
                    services.redactor().text(failure.getMessage()));
        }
    }
}

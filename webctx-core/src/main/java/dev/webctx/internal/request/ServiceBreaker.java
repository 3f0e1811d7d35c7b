package dev.webctx.internal.request;

import dev.failsafe.CircuitBreaker;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.concurrent.Deadline;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Rests a service that keeps failing, so that it costs its callers no time. Thread-safe.
 *
 * <p>Failsafe counts the failures and holds the state. The rest is timed here, because it must run on the context's clock,
 * as {@code WebContext.Builder.clock} promises, and Failsafe knows only the system's.
 */
final class ServiceBreaker {
    private static final int FAILURES_IN_A_ROW = 5;
    private static final Duration REST = Duration.ofSeconds(30);
    private static final Set<Reason> SERVICE_FAULTS =
            EnumSet.of(Reason.TIMEOUT, Reason.RATE_LIMITED, Reason.MISSING_CREDENTIALS);

    private record Fault(WebContextException failure, Instant time) {}

    private final CircuitBreaker<Object> circuit = CircuitBreaker.builder()
            .withFailureThreshold(FAILURES_IN_A_ROW)
            .withSuccessThreshold(1)
            .build();
    private final String provider;
    private final Clock clock;
    private final Duration fairWait;
    private volatile @Nullable Fault last;

    ServiceBreaker(String provider, ContextServices services) {
        this.provider = provider;
        this.clock = services.clock();
        this.fairWait = services.limits().timeout().dividedBy(3);
    }

    /**
     * Runs a request unless the service is resting. A call that was interrupted, or that ran out of time before the service
     * had a third of the context's timeout, says nothing about the service and is not counted either way.
     */
    <T> T run(Deadline ofCall, Supplier<T> request) {
        refuseWhileResting();
        long start = System.nanoTime();
        try {
            T answer = request.get();
            circuit.recordSuccess();
            return answer;
        } catch (WebContextException failure) {

            boolean waitedFairly = Duration.ofNanos(System.nanoTime() - start).compareTo(fairWait) >= 0;
            if (!ofCall.isOver() || (waitedFairly && failure.reason() == Reason.TIMEOUT)) {
                record(failure);
            }
            throw failure;
        }
    }

    private void record(WebContextException failure) {
        if (failure.isTemporary() || SERVICE_FAULTS.contains(failure.reason())) {
            last = new Fault(failure, clock.instant());
            circuit.recordFailure();
        } else {
            circuit.recordSuccess();
        }
    }

    private void refuseWhileResting() {
        Fault fault = last;
        if (fault == null || !circuit.isOpen()) {
            return;
        }
        Duration left = Duration.between(clock.instant(), fault.time.plus(REST));
        if (left.compareTo(Duration.ZERO) > 0) {
            throw WebContextException.temporary(
                    fault.failure.reason(),
                    "%s is resting for %s s after repeated failures. The last: %s"
                            .formatted(provider, left.plusMillis(999).toSeconds(), fault.failure.getMessage()),
                    left);
        }
        circuit.halfOpen();
    }
}

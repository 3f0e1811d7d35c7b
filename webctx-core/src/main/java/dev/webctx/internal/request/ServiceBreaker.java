package dev.webctx.internal.request;

import dev.failsafe.CircuitBreaker;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Rests a service that keeps failing, so that it costs its callers no time. The rest runs on the context's clock. */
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
    private volatile @Nullable Fault last;

    ServiceBreaker(String provider, Clock clock) {
        this.provider = provider;
        this.clock = clock;
    }

    <T> T run(Supplier<T> request) {
        refuseWhileResting();
        try {
            T answer = request.get();
            circuit.recordSuccess();
            return answer;
        } catch (WebContextException failure) {
            if (failure.isTemporary() || SERVICE_FAULTS.contains(failure.reason())) {
                last = new Fault(failure, clock.instant());
                circuit.recordFailure();
            } else {
                circuit.recordSuccess();
            }
            throw failure;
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

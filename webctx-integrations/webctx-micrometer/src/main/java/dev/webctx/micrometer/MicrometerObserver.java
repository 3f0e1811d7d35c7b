package dev.webctx.micrometer;

import static java.util.Objects.requireNonNull;

import dev.webctx.observe.Operation;
import dev.webctx.observe.OperationObserver;
import io.micrometer.observation.Observation;
import io.micrometer.observation.ObservationRegistry;
import org.jspecify.annotations.Nullable;

/**
 * Makes an observation of each verb, tool call, cache hit, paid call and request, from which the registry's handlers make
 * timers and spans. A call's first observation is a child of the caller's own, and the others are its descendants on whichever
 * thread they run. No observation holds a query, a key, a header, or more of a URL than its scheme, host and port.
 *
 * <pre>{@code
 * WebContext web = WebContext.builder().observer(MicrometerObserver.create(registry)).build();
 * }</pre>
 *
 * <p>Thread-safe. One observer can serve several contexts.
 */
public final class MicrometerObserver implements OperationObserver {
    private final ObservationRegistry registry;

    private MicrometerObserver(ObservationRegistry registry) {
        this.registry = registry;
    }

    /** Returns an observer that reports to the registry. */
    public static MicrometerObserver create(ObservationRegistry registry) {
        return new MicrometerObserver(requireNonNull(registry, "registry"));
    }

    @Override
    public Handle start(Operation operation) {
        Observation observation =
                Conventions.newObservation(operation, registry).start();
        // Where a predicate has turned this observation off, its children belong to its parent.
        return new ObservationHandle(
                operation, observation, observation.isNoop() ? registry.getCurrentObservation() : observation);
    }

    private record ObservationHandle(
            Operation operation,
            Observation observation,
            @Nullable Observation parentOfChildren) implements Handle {
        @Override
        public AutoCloseable makeCurrent() {
            return parentOfChildren == null ? Handle.super.makeCurrent() : parentOfChildren.openScope();
        }

        @Override
        public void end(Operation.Result result) {
            try {
                Conventions.addResult(observation, operation, result);
            } finally {
                observation.stop();
            }
        }
    }
}

package dev.webctx.internal.observe;

import static java.util.Objects.requireNonNull;

import dev.webctx.api.Reason;
import dev.webctx.http.RequestEvent;
import dev.webctx.observe.Operation;
import dev.webctx.observe.OperationObserver;
import dev.webctx.observe.OperationObserver.Handle;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An operation under way, with each observer's handle. Nothing that an observer throws leaves here. Thread-safe. */
public final class RunningOperation {
    record Started(
            Operation.Kind kind,
            String name,
            long callId,
            @Nullable Long task) implements Operation {
        @Override
        public OptionalLong taskId() {
            return task == null ? OptionalLong.empty() : OptionalLong.of(task);
        }
    }

    private record Ended(
            String status,
            @Nullable Reason reason,
            Duration duration,
            @Nullable RequestEvent event) implements Operation.Result {
        @Override
        public Optional<Reason> failure() {
            return Optional.ofNullable(reason);
        }

        @Override
        public Optional<RequestEvent> request() {
            return Optional.ofNullable(event);
        }
    }

    final Started operation;
    private final Observers owner;
    private final List<Handle> handles = new ArrayList<>();
    private final boolean observed;
    private final long startNanos = System.nanoTime();
    private final AtomicBoolean ended = new AtomicBoolean();

    RunningOperation(Observers owner, Started operation, List<OperationObserver> observers) {
        this.owner = owner;
        this.operation = operation;
        this.observed = !observers.isEmpty();
        for (OperationObserver observer : observers) {
            owner.guarded(() -> handles.add(requireNonNull(observer.start(operation), "the handle")));
        }
    }

    /** Runs work for this operation, and ends the operation as the work ends. */
    public <T> T complete(Supplier<T> work, Function<T, Outcome> outcomeOf) {
        try {
            T result = run(work);
            end(outcomeOf.apply(result));
            return result;
        } catch (Throwable fault) {
            end(Outcome.of(fault));
            throw fault;
        }
    }

    /** Runs work with this as the thread's current operation. */
    public <T> T run(Supplier<T> work) {
        RunningOperation outer = observed ? owner.current() : this;
        if (outer == this) {
            return work.get();
        }
        owner.setCurrent(this);
        Deque<AutoCloseable> scopes = new ArrayDeque<>(handles.size());
        handles.forEach(handle -> owner.guarded(() -> scopes.push(handle.makeCurrent())));
        try {
            return work.get();
        } finally {
            scopes.forEach(scope -> owner.guarded(scope::close));
            owner.setCurrent(outer);
        }
    }

    /** Returns the task, made to run for this operation on whichever thread takes it. */
    public Runnable wrap(Runnable task) {
        if (!observed) {
            return task;
        }
        return () -> run(() -> {
            task.run();
            return true;
        });
    }

    /** Ends the operation, unless it has ended already. */
    public void end(Outcome outcome) {
        end(outcome, null);
    }

    /** Ends the operation with the details of its request, unless it has ended already. */
    public void end(Outcome outcome, @Nullable RequestEvent request) {
        if (!observed || ended.getAndSet(true)) {
            return;
        }
        Duration duration = Duration.ofNanos(System.nanoTime() - startNanos);
        Operation.Result result = new Ended(outcome.status(), outcome.failure(), duration, request);
        handles.forEach(handle -> owner.guarded(() -> handle.end(result)));
    }
}

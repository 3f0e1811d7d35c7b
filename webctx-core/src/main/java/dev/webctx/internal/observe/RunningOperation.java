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
    private record Started(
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

    private final Observers owner;
    private final Started operation;
    private final List<Handle> handles = new ArrayList<>();
    private final boolean observed;
    private final long startNanos = System.nanoTime();
    private final AtomicBoolean ended = new AtomicBoolean();

    RunningOperation(
            Observers owner,
            Operation.Kind kind,
            String name,
            long callId,
            @Nullable Long taskId,
            List<OperationObserver> observers) {
        this.owner = owner;
        this.operation = new Started(kind, name, callId, taskId);
        this.observed = !observers.isEmpty();
        for (OperationObserver observer : observers) {
            try {
                handles.add(requireNonNull(observer.start(operation), "the handle"));
            } catch (Throwable fault) {
                owner.logFailure(fault);
            }
        }
    }

    /** Runs work for this operation, and ends the operation as the work ends. */
    public <T> T complete(Supplier<T> work, Function<T, Outcome> outcomeOf) {
        if (!observed) {
            return work.get();
        }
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
        Deque<AutoCloseable> scopes = makeCurrent();
        try {
            return work.get();
        } finally {
            close(scopes);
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
        for (Handle handle : handles) {
            try {
                handle.end(result);
            } catch (Throwable fault) {
                owner.logFailure(fault);
            }
        }
    }

    long callId() {
        return operation.callId();
    }

    @Nullable
    Long taskId() {
        return operation.task();
    }

    private Deque<AutoCloseable> makeCurrent() {
        Deque<AutoCloseable> scopes = new ArrayDeque<>(handles.size());
        for (Handle handle : handles) {
            try {
                scopes.push(handle.makeCurrent());
            } catch (Throwable fault) {
                owner.logFailure(fault);
            }
        }
        return scopes;
    }

    private void close(Deque<AutoCloseable> scopes) {
        for (AutoCloseable scope : scopes) {
            try {
                scope.close();
            } catch (Throwable fault) {
                owner.logFailure(fault);
            }
        }
    }
}

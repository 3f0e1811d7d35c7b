package dev.webctx.internal.observe;

import dev.webctx.internal.observe.RunningOperation.Started;
import dev.webctx.observe.Operation.Kind;
import dev.webctx.observe.OperationObserver;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A context's observers, and the operation that each thread works for. An operation takes its call and task from the one
 * that is current where it starts. With no observer, work runs directly and no thread-local is touched. Thread-safe.
 */
public final class Observers {
    private static final System.Logger LOG = System.getLogger(Observers.class.getName());

    private final List<OperationObserver> observers;
    private final RunningOperation none = new RunningOperation(this, new Started(Kind.VERB, "", 0, null), List.of());
    private final AtomicLong callIds = new AtomicLong();
    private final AtomicLong taskIds = new AtomicLong();
    private final AtomicBoolean warned = new AtomicBoolean();

    @SuppressWarnings("ThreadLocalUsage") // Each context has its own, and a value is removed when its work ends.
    private final ThreadLocal<@Nullable RunningOperation> current = new ThreadLocal<>();

    public Observers(List<OperationObserver> observers) {
        this.observers = List.copyOf(observers);
    }

    public boolean isEmpty() {
        return observers.isEmpty();
    }

    public long newTaskId() {
        return taskIds.incrementAndGet();
    }

    /** Runs work as an operation that is {@code ok} unless it throws. */
    public <T> T observe(Kind kind, String name, Supplier<T> work) {
        return observe(kind, name, work, any -> Outcome.OK);
    }

    /** Runs work as an operation whose outcome follows from its result. */
    public <T> T observe(Kind kind, String name, Supplier<T> work, Function<T, Outcome> outcomeOf) {
        return start(kind, name).complete(work, outcomeOf);
    }

    /** Reports that a read needed no download of its own. */
    public void cacheHit(String source) {
        start(Kind.CACHE_HIT, source).end(Outcome.OK);
    }

    /** Starts an operation, which the caller must end. */
    public RunningOperation start(Kind kind, String name) {
        return startInTask(current().operation.task(), kind, name);
    }

    /** Starts an operation of a task, if there is one. The caller must end it. */
    public RunningOperation startInTask(@Nullable Long taskId, Kind kind, String name) {
        if (isEmpty()) {
            return none;
        }
        RunningOperation parent = current();
        long callId = parent == none ? callIds.incrementAndGet() : parent.operation.callId();
        return new RunningOperation(this, new Started(kind, name, callId, taskId), observers);
    }

    /** Returns the operation that this thread works for, or else one that does nothing. */
    public RunningOperation current() {
        RunningOperation operation = isEmpty() ? null : current.get();
        return operation == null ? none : operation;
    }

    void setCurrent(RunningOperation operation) {
        if (operation == none) {
            current.remove();
        } else {
            current.set(operation);
        }
    }

    /** An observer that is broken fails on every operation, so only its first failure is a warning. */
    void guarded(ObserverCode code) {
        try {
            code.run();
        } catch (Throwable fault) {
            System.Logger.Level level =
                    warned.getAndSet(true) ? System.Logger.Level.DEBUG : System.Logger.Level.WARNING;
            LOG.log(level, "An observer failed; further failures are logged at DEBUG", fault);
        }
    }

    interface ObserverCode {
        void run() throws Exception;
    }
}

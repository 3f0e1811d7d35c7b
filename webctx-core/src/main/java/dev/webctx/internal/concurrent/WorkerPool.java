package dev.webctx.internal.concurrent;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** A context's threads. They are daemons, start on demand and end when idle, so an unclosed context holds nothing up. */
public final class WorkerPool implements Executor, AutoCloseable {
    private static final long IDLE_SECONDS = 5;

    private final ExecutorService pool = new ThreadPoolExecutor(
            0, Integer.MAX_VALUE, IDLE_SECONDS, TimeUnit.SECONDS, new SynchronousQueue<>(), daemons("webctx-worker-"));
    private final ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(1, daemons("webctx-timer-"));
    private final Set<BackgroundJob<?>> running = ConcurrentHashMap.newKeySet();

    private final UnaryOperator<Runnable> contextCarrier;

    /**
     * Creates a pool that carries a caller's context class loader and thread context, such as its trace, onto the thread that works for it.
     *
     * @param contextCarrier is called on the caller's thread, and wraps the task so that it runs in that context
     */
    public WorkerPool(UnaryOperator<Runnable> contextCarrier) {
        this.contextCarrier = contextCarrier;
        timer.setRemoveOnCancelPolicy(true);
        timer.setKeepAliveTime(IDLE_SECONDS, TimeUnit.SECONDS);
        timer.allowCoreThreadTimeOut(true);
    }

    public <T> BackgroundJob<T> start(Deadline deadline, Supplier<T> work) {
        BackgroundJob<T> job = new BackgroundJob<>(deadline, work);
        running.add(job);
        try {
            execute(() -> {
                job.task().run();
                running.remove(job);
            });
        } catch (RejectedExecutionException closed) {
            running.remove(job);
            job.stop(WorkerPool::closedFailure);
        }
        return job;
    }

    /** Interrupts the current thread at the deadline, unless the result is closed before. */
    public DeadlineInterrupt interruptAt(Deadline deadline) {
        DeadlineInterrupt interrupt = new DeadlineInterrupt(deadline, timer);
        interrupt.interruptIfDue();
        return interrupt;
    }

    /** Runs a brief action after a delay, unless the context is closed by then. */
    public Future<?> after(Duration delay, Runnable action) {
        try {
            return timer.schedule(action, delay.toNanos(), TimeUnit.NANOSECONDS);
        } catch (RejectedExecutionException closed) {
            return CompletableFuture.failedFuture(closed);
        }
    }

    /** Refuses to begin a verb for a closed context or an interrupted caller. */
    public void checkReady(Deadline deadline) {
        if (pool.isShutdown()) {
            throw closedFailure();
        }
        deadline.check();
    }

    @Override
    public void execute(Runnable task) {
        pool.execute(withContextClassLoader(contextCarrier.apply(task)));
    }

    /** Returns an executor for work that belongs to no caller, such as the HTTP client's. */
    public Executor withoutCallerContext() {
        return pool;
    }

    @Override
    public void close() {
        pool.shutdown();
        running.forEach(job -> job.stop(WorkerPool::closedFailure));
        pool.shutdownNow();
        timer.shutdownNow();
    }

    private static WebContextException closedFailure() {
        return new WebContextException(Reason.FAILED, "This WebContext has been closed; create another");
    }

    private static Runnable withContextClassLoader(Runnable task) {
        ClassLoader callers = Thread.currentThread().getContextClassLoader();
        return () -> {
            Thread worker = Thread.currentThread();
            ClassLoader own = worker.getContextClassLoader();
            worker.setContextClassLoader(callers);
            try {
                task.run();
            } finally {
                worker.setContextClassLoader(own);
            }
        };
    }

    private static ThreadFactory daemons(String prefix) {
        AtomicInteger count = new AtomicInteger();
        return task -> {
            Thread thread = new Thread(null, task, prefix + count.incrementAndGet(), 0, false);
            thread.setDaemon(true);
            return thread;
        };
    }
}

package dev.webctx.observe;

/**
 * Is told when each verb, tool call, cache hit, paid call and request starts and ends.
 *
 * <pre>{@code
 * WebContext web = WebContext.builder()
 *         .observer(operation -> result -> System.out.println(operation.name() + " " + result.status()))
 *         .build();
 * }</pre>
 *
 * <p>An observer is called on the threads that do the work, so it must be thread-safe and quick. Whatever it throws is
 * logged, and the work goes on.
 */
@FunctionalInterface
public interface OperationObserver {
    /**
     * Is called as an operation starts. A call's first operation starts on the caller's thread, and each of the others on a
     * thread where the operation that led to it is {@linkplain Handle#makeCurrent() current}.
     */
    Handle start(Operation operation);

    /** An observer's view of one operation under way, such as a span. */
    @FunctionalInterface
    interface Handle {
        /**
         * Is called once, on any thread, when the operation ends. Work that it led to may end later: a request after its read
         * has timed out, or a download that another caller still waits for.
         */
        void end(Operation.Result result);

        /**
         * Is called on each thread that is about to work for the operation, also on several at once and after the end. Set
         * thread-local state here, such as the current span. By default it does nothing.
         *
         * @return what undoes it, which is closed on the same thread
         */
        default AutoCloseable makeCurrent() {
            return () -> {};
        }
    }
}

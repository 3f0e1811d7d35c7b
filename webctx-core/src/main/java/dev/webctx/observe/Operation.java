package dev.webctx.observe;

import dev.webctx.api.Reason;
import dev.webctx.http.RequestEvent;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * One piece of work that a context reports to its {@link OperationObserver}s. Immutable; it holds no query, URL or key.
 * webctx implements this interface and may add methods to it.
 */
public interface Operation {
    /** Returns what sort of work this is. */
    Kind kind();

    /** Returns one of a few names, which each {@link Kind} lists. It is never text from a user, a model or a page. */
    String name();

    /**
     * Returns the number of the call that this work belongs to, which is unique within the context. A call is one verb that
     * the application runs or one tool call, with all that it leads to.
     */
    long callId();

    /** Returns the {@linkplain dev.webctx.tools.WebTools#id() id of the task}, if the call is a task's. */
    OptionalLong taskId();

    /** The sorts of work. A later release may add kinds and names, so give a switch a default branch. */
    enum Kind {
        /**
         * One of {@code search}, {@code read}, {@code map}, {@code crawl}, {@code check}, {@code index.add}, {@code
         * index.refresh}, {@code index.remove}, {@code index.list} and {@code index.search}.
         */
        VERB,
        /** A call of a task's tool. The name is the tool's, or {@code unknown} if a model made one up. */
        TOOL_CALL,
        /**
         * A read that needed no download of its own. The name says where the page came from: {@code fresh} from the page
         * cache, {@code revalidated} from there after a 304, {@code store} from the cache that replicas share, {@code
         * shared} from another caller's download, or {@code index}.
         */
        CACHE_HIT,
        /** A call of a provider that needs a key or is hosted, with all its requests. The name is the provider's. */
        PAID_CALL,
        /** One HTTP request; each redirect and retry is one of its own. The name is the provider's. */
        REQUEST
    }

    /** How an operation ended. Immutable. */
    interface Result {
        /**
         * Returns one of a few words: {@code ok}, {@code partial} for a result that says it is incomplete, or the {@linkplain
         * Reason#code() code} of the failure. A tool call has the code of its {@link dev.webctx.tools.ToolStatus} instead, and a
         * check that of its {@link dev.webctx.tools.AnswerStatus}.
         */
        String status();

        /** Returns why the operation failed. For a request, an error status is a response and no failure. */
        Optional<Reason> failure();

        /** Returns the time from start to end. That of a request includes its wait for a free connection. */
        Duration duration();

        /** Returns the method, URL, HTTP status and size, if the operation was a {@link Kind#REQUEST}. */
        Optional<RequestEvent> request();
    }
}

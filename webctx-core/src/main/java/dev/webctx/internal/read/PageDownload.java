package dev.webctx.internal.read;

import static java.util.Objects.requireNonNull;

import dev.webctx.api.ReadOptions;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.cache.CacheValidator;
import dev.webctx.internal.failure.Failures;
import dev.webctx.internal.request.CallContext;
import dev.webctx.internal.request.RequestPipeline;
import dev.webctx.kit.response.PageStatus;
import dev.webctx.kit.response.RetryAfter;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import java.io.IOException;
import java.net.URI;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The responses that the readers of one URL share, so that each is fetched once: the page itself, and what came in place of
 * a 304. Thread-safe once it has been revalidated or provided.
 */
final class PageDownload {
    private static final String ACCEPT = "text/markdown, text/html;q=0.9, */*;q=0.1";
    private static final String ACCEPT_WHOLE_PAGE = "text/html, */*;q=0.1";

    private record Prefetched(Request request, Response response) {}

    private final Lock lock = new ReentrantLock();
    private final AtomicReference<@Nullable Prefetched> prefetched = new AtomicReference<>();
    private final RequestPipeline pipeline;
    private final CallContext callContext;
    private final Request request;
    private volatile @Nullable Response response;
    private volatile @Nullable WebContextException failure;

    PageDownload(
            RequestPipeline pipeline, CallContext callContext, URI url, ReadOptions options, Predicate<URI> follows) {
        this.pipeline = pipeline;
        this.callContext = callContext;
        this.request = Request.get(url)
                .header("Accept", options.wholePage() ? ACCEPT_WHOLE_PAGE : ACCEPT)
                .followOnly(follows);
    }

    Request request() {
        return request;
    }

    /**
     * Returns the successful response, and downloads it on first use.
     *
     * @param mediaTypes those that are worth downloading
     */
    Response get(String provider, Predicate<String> mediaTypes) {
        lock.lock();
        try {
            if (response == null && failure == null) {
                fetch(provider, mediaTypes, request);
            }
            if (failure != null) {
                throw failure;
            }
            return requireNonNull(response);
        } finally {
            lock.unlock();
        }
    }

    /**
     * Asks, before any reader runs, whether a stale page is unchanged, and returns the 304 if so. A new response is kept for
     * the reader that would ask for it.
     */
    @Nullable
    Response revalidate(CacheValidator validator, Predicate<String> mediaTypes) {
        Response answer = validator.via() == CacheValidator.Via.PAGE
                ? repeatDownload(validator, mediaTypes)
                : repeatReadersRequest(validator);
        return answer != null && validator.isConfirmedBy(answer) ? answer : null;
    }

    /** Returns, once, the response that revalidation brought for this very request. */
    @Nullable
    Response takeResponseFor(Request own) {
        Prefetched known = prefetched.get();
        if (known == null || own.body().isPresent() || !own.url().equals(known.request.url())) {
            return null;
        }
        return own.headers().equals(known.request.headers()) && prefetched.compareAndSet(known, null)
                ? known.response
                : null;
    }

    /** Takes a response that was downloaded elsewhere. */
    void provide(Response answer) {
        response = answer;
        Optional<WebContextException> status = PageStatus.failure(answer);
        if (status.isPresent()) {
            failure = RetryAfter.addTo(status.get(), answer, pipeline.services().clock());
        }
    }

    /** Returns the successful response, or null if none has come. */
    @Nullable
    Response downloaded() {
        return failure == null ? response : null;
    }

    /** Returns the media type of the response, which is taken to be HTML until one has come. */
    String mediaType() {
        Response answer = response;
        return answer == null ? "text/html" : answer.mediaType();
    }

    /** Returns the failure for a response that no reader took. */
    WebContextException unread() {
        Response answer = response;
        return Failures.noReaderFor(mediaType(), answer == null ? new byte[0] : answer.body());
    }

    boolean failedWith(WebContextException thrown) {
        return thrown.equals(failure);
    }

    /** Returns whether the page was unreachable or challenged, which a service with a browser elsewhere may overcome. */
    boolean mayWorkElsewhere(WebContextException thrown) {
        Response answer = response;
        return switch (thrown.reason()) {
            case BLOCKED -> answer == null || answer.status() != 401;
            case FAILED, TIMEOUT -> thrown.isTemporary() || thrown.getCause() instanceof IOException;
            default -> false;
        };
    }

    /** Any outcome but a 304 is kept as the download's. */
    private @Nullable Response repeatDownload(CacheValidator validator, Predicate<String> mediaTypes) {
        fetch(validator.provider(), mediaTypes, validator.makeConditional(request));
        Response answer = response;
        if (answer != null && answer.status() == 304) {
            response = null;
            failure = null;
        }
        return answer;
    }

    /** Only the reader knows what a failure of its request means, so it repeats the request and does the retries. */
    private @Nullable Response repeatReadersRequest(CacheValidator validator) {
        Request conditional = validator.makeConditional(validator.request()).withoutRetries();
        boolean toService = validator.via() == CacheValidator.Via.SEND;
        try {
            Response answer = pipeline.call(
                    validator.provider(),
                    callContext,
                    call -> toService ? call.send(conditional, any -> any) : call.fetch(conditional));
            if (answer.isSuccess()) {
                prefetched.set(new Prefetched(validator.request(), answer));
            }
            return answer;
        } catch (WebContextException unanswered) {
            callContext.deadline().check();
            return null;
        }
    }

    private void fetch(String provider, Predicate<String> mediaTypes, Request sent) {
        try {
            provide(pipeline.call(provider, callContext.accepting(mediaTypes), call -> call.fetch(sent)));
        } catch (WebContextException thrown) {
            if (Thread.currentThread().isInterrupted()) {
                // Only this thread was stopped, perhaps as a task of a reader that has returned. Another may try again.
                throw thrown;
            }
            failure = thrown;
        }
    }
}

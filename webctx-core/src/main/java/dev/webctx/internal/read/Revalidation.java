package dev.webctx.internal.read;

import dev.webctx.api.WebContextException;
import dev.webctx.internal.cache.CacheValidator;
import dev.webctx.internal.request.CallContext;
import dev.webctx.internal.request.RequestPipeline;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Asks the server, before any reader runs, whether a stale page is unchanged. If it has changed, the new response is kept
 * for the reader that would ask for it, so that it is downloaded once. Thread-safe once it has run.
 */
final class Revalidation {
    private record Prefetched(Request request, Response response) {}

    private final RequestPipeline pipeline;
    private final CallContext callContext;
    private final AtomicReference<@Nullable Prefetched> prefetched = new AtomicReference<>();

    Revalidation(RequestPipeline pipeline, CallContext callContext) {
        this.pipeline = pipeline;
        this.callContext = callContext;
    }

    /** Returns the 304 that confirms the page, or null if the readers must run. */
    @Nullable
    Response confirm(CacheValidator validator, PageDownload download, Predicate<String> mediaTypes) {
        if (validator.via() == CacheValidator.Via.PAGE) {
            return download.revalidate(validator, mediaTypes);
        }
        // Only the reader knows what a failure of its request means, so it repeats the request and does the retries.
        Request conditional = validator.makeConditional(validator.request()).withoutRetries();
        try {
            Response response = pipeline.call(
                    validator.provider(),
                    callContext,
                    call -> validator.via() == CacheValidator.Via.SEND
                            ? call.send(conditional, any -> any)
                            : call.fetch(conditional));
            if (response.isSuccess()) {
                prefetched.set(new Prefetched(validator.request(), response));
            }
            return validator.isConfirmedBy(response) ? response : null;
        } catch (WebContextException failure) {
            callContext.deadline().check();
            return null;
        }
    }

    /** Returns, once, the response that revalidation brought for this very request. */
    @Nullable
    Response takeResponseFor(Request request) {
        Prefetched known = prefetched.get();
        boolean same = known != null
                && request.body().isEmpty()
                && request.url().equals(known.request.url())
                && request.headers().equals(known.request.headers());
        return known != null && same && prefetched.compareAndSet(known, null) ? known.response : null;
    }
}

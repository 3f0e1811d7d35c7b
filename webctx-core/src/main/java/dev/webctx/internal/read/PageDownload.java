package dev.webctx.internal.read;

import dev.webctx.api.ReadOptions;
import dev.webctx.api.WebContextException;
import dev.webctx.common.response.PageStatus;
import dev.webctx.internal.request.Retries;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import java.io.IOException;
import java.net.URI;
import java.time.Clock;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The response for the URL being read, which is fetched once however many readers look at it. Thread-safe. */
final class PageDownload {
    private static final String ACCEPT = "text/markdown, text/html;q=0.9, */*;q=0.1";
    private static final String ACCEPT_WHOLE_PAGE = "text/html, */*;q=0.1";

    private final Lock lock = new ReentrantLock();
    private final Request request;
    private volatile @Nullable Response response;
    private volatile @Nullable WebContextException failure;

    PageDownload(URI url, ReadOptions options, Predicate<URI> follows) {
        request = Request.get(url)
                .header("Accept", options.wholePage() ? ACCEPT_WHOLE_PAGE : ACCEPT)
                .followOnly(follows);
    }

    Request request() {
        return request;
    }

    Response get(Function<Request, Response> fetch, Clock clock) {
        lock.lock();
        try {
            if (failure != null) {
                throw failure;
            }
            Response known = response;
            return known != null ? known : fetched(fetch, clock);
        } finally {
            lock.unlock();
        }
    }

    /** Returns the response, if one came. */
    Optional<Response> response() {
        return Optional.ofNullable(response);
    }

    boolean failedWith(WebContextException thrown) {
        return thrown.equals(failure);
    }

    /** Returns whether the page was unreachable or challenged, which a service with a browser elsewhere may overcome. */
    boolean mayWorkElsewhere(WebContextException thrown) {
        return switch (thrown.reason()) {
            case BLOCKED -> response().filter(answer -> answer.status() == 401).isEmpty();
            case FAILED, TIMEOUT -> thrown.isTemporary() || thrown.getCause() instanceof IOException;
            default -> false;
        };
    }

    private Response fetched(Function<Request, Response> fetch, Clock clock) {
        try {
            Response answer = fetch.apply(request);
            response = answer;
            Optional<WebContextException> status = PageStatus.failure(answer);
            if (status.isPresent()) {
                throw Retries.withDelayOf(answer, status.get(), clock);
            }
            return answer;
        } catch (WebContextException thrown) {
            failure = thrown;
            throw thrown;
        }
    }
}

package dev.webctx.internal.request;

import dev.failsafe.Failsafe;
import dev.failsafe.FailsafeException;
import dev.failsafe.RetryPolicy;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.internal.concurrent.Deadline;
import dev.webctx.internal.failure.Failures;
import dev.webctx.internal.guard.AddressGuard;
import dev.webctx.kit.response.PageStatus;
import dev.webctx.kit.response.RetryAfter;
import dev.webctx.kit.url.Urls;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import java.net.InetAddress;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs one request of a provider: the checks of scope and address for each of its redirects, and its retries. For one thread. */
final class RequestExecution {
    private static final Duration FIRST_PAUSE = Duration.ofMillis(225);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(5);
    private static final Duration JITTER = Duration.ofMillis(75);

    // Failsafe takes a negative delay to mean its own backoff.
    private static final Duration USE_BACKOFF = Duration.ofNanos(-1);

    /** A 429 says nothing against the page, and finding a site's rate can take a crawl a few of them. */
    private static final int RETRIES_FOR_RATE_LIMIT = 3;

    private static final Duration LONGEST_PACED_RETRIES = Duration.ofMinutes(1);

    private final Exchange.Source source;
    private final CallContext call;
    private final ContextServices services;
    private final Request request;
    private final URI firstUrl;
    private int attempts;
    private @Nullable Exchange latest;

    /** The response of the latest attempt, if it got one. */
    private @Nullable Response response;

    RequestExecution(Exchange.Source source, Request request) {
        this.source = source;
        this.call = source.call();
        this.services = source.pipeline().services();
        this.request = request;
        this.firstUrl = Urls.require(request.url().toString());
    }

    /** Returns what the interpreter makes of a service's response, unless the service is resting. */
    <T> T interpreted(Function<Response, T> interpreter) {
        ServiceBreaker breaker = source.pipeline().breaker(source.provider(), Urls.origin(firstUrl));
        return breaker.run(call.deadline(), () -> withRetries(interpreter));
    }

    /** Returns the last response whatever its status, once temporary ones have been retried. */
    Response lastResponse() {
        try {
            return withRetries(RequestExecution::rejectIfTemporary);
        } catch (WebContextException failure) {
            return Optional.ofNullable(response).orElseThrow(() -> failure);
        }
    }

    private static Response rejectIfTemporary(Response response) {
        Optional<WebContextException> failure = PageStatus.failure(response);
        if (failure.isPresent() && failure.get().isTemporary()) {
            throw failure.get();
        }
        return response;
    }

    /** Repeats the request while it or the interpreter fails temporarily, as long as the pause fits the deadline. */
    private <T> T withRetries(Function<Response, T> interpreter) {
        Deadline deadline =
                call.pace() == null ? ownDeadline() : call.deadline().within(LONGEST_PACED_RETRIES);
        RetryPolicy<T> policy = RetryPolicy.<T>builder()
                .withMaxRetries(Integer.MAX_VALUE)
                .withBackoff(FIRST_PAUSE, LONGEST_PAUSE)
                .withJitter(JITTER)
                .withDelayFn(context -> requestedPause(context.getLastException()))
                .handleIf(fault -> fault instanceof WebContextException failure
                        && attempts <= retriesAfter(failure)
                        && pauseFits(failure, deadline))
                .build();
        try {
            return Failsafe.with(policy).get(() -> attempt(interpreter, deadline));
        } catch (FailsafeException interrupted) {
            throw deadline.failure();
        }
    }

    private <T> T attempt(Function<Response, T> interpreter, Deadline deadline) {
        attempts++;
        response = null;
        Pace pace = call.pace();
        // A paced request's time starts with its turn.
        Response answer = pace == null
                ? followRedirects(deadline)
                : pace.send(request.url(), () -> followRedirects(ownDeadline()), call.deadline());
        response = answer;
        try {
            return interpreter.apply(answer);
        } catch (WebContextException failure) {
            throw RetryAfter.addTo(failure, answer, services.clock());
        }
    }

    /** Returns how many retries in all the request may have, if its latest attempt ended in this failure. */
    private int retriesAfter(WebContextException failure) {
        int retries =
                request.isRetried() && failure.isTemporary() ? services.limits().retries() : 0;
        if (response == null) {
            // A paced request that has had its time, or that the pace refused, is not repeated.
            boolean outOfTurn = call.pace() != null && failure.reason() != Reason.FAILED;
            return outOfTurn || (latest != null && latest.isAcceptedPost()) ? 0 : retries;
        }
        boolean findsRate = call.pace() != null && response.status() == 429;
        return retries > 0 && findsRate ? retries + RETRIES_FOR_RATE_LIMIT : retries;
    }

    /** The jitter is added first, so that it never shortens the pause that a server asked for. */
    private static Duration requestedPause(WebContextException failure) {
        return failure.retryAfter().map(JITTER::plus).orElse(USE_BACKOFF);
    }

    /** Failsafe's {@code withMaxDuration} would cut the pause short and try again, and the failure would be a timeout. */
    private boolean pauseFits(WebContextException failure, Deadline deadline) {
        Duration left = deadline.remaining().minus(JITTER.multipliedBy(2));
        Duration pause = failure.retryAfter().orElse(FIRST_PAUSE.multipliedBy(1L << Math.min(attempts - 1, 5)));
        return pause.compareTo(left) < 0;
    }

    private Deadline ownDeadline() {
        return request.timeout().map(call.deadline()::within).orElse(call.deadline());
    }

    private Response followRedirects(Deadline deadline) {
        URI url = firstUrl;
        Request next = Redirects.copyFor(request, url, true, true);
        for (int redirects = 0; ; redirects++) {
            deadline.check();
            latest = new Exchange(source, next, check(url), deadline);
            Response answer = latest.run();
            if (!Redirects.isRedirect(answer)) {
                return answer;
            }
            url = Redirects.target(answer);
            if (!request.follows(url)) {
                return answer;
            }
            if (redirects == services.limits().redirects()) {
                throw Failures.tooManyRedirects(redirects);
            }
            next = Redirects.next(next, answer.status(), url);
        }
    }

    /** Lets a URL be requested, or throws. Returns the address that the request must go to, if it matters. */
    private @Nullable InetAddress check(URI url) {
        AddressGuard guard = source.pipeline().guard;
        boolean sameOrigin = Urls.origin(url).equals(Urls.origin(firstUrl));
        if (source.toService()) {
            return sameOrigin ? null : guard.check(url);
        }
        if (sameOrigin && request.isSiteFile() && call.scope().allowsOrigin(url)) {
            return guard.checkSiteFile(url);
        }
        call.visit(url);
        return guard.check(url);
    }
}

package dev.webctx.internal.request;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.http.RequestEvent;
import dev.webctx.http.Transport;
import dev.webctx.internal.admission.AdmissionControl;
import dev.webctx.internal.concurrent.Deadline;
import dev.webctx.internal.concurrent.DeadlineInterrupt;
import dev.webctx.internal.failure.Failures;
import dev.webctx.internal.observe.Outcome;
import dev.webctx.internal.observe.RunningOperation;
import dev.webctx.internal.settings.Redactor;
import dev.webctx.kit.url.UrlCredentials;
import dev.webctx.kit.url.Urls;
import dev.webctx.observe.Operation;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.URI;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One request and its response, with no redirect or retry. It adds the session's headers, waits for admission, sends, reads
 * the body, and tells the listeners. For one thread.
 */
final class Exchange {
    private static final System.Logger LOG = System.getLogger(Exchange.class.getName());

    // With no other request of ours open, a refused stream is not ours to wait for: it then fails like a lost
    // connection.
    private static final int MAX_REFUSALS_WHEN_ALONE = 5;
    private static final long REFUSAL_PAUSE_NANOS = Duration.ofMillis(20).toNanos();

    /**
     * Who makes a request.
     *
     * @param toService whether it goes to the provider's own service, which gets a key and may echo it
     */
    record Source(RequestPipeline pipeline, String provider, CallContext call, boolean toService) {}

    private record Event(
            String provider,
            String method,
            URI url,
            int statusOrZero,
            @Nullable Reason reason,
            long bytes,
            Duration duration)
            implements RequestEvent {
        @Override
        public OptionalInt status() {
            return statusOrZero == 0 ? OptionalInt.empty() : OptionalInt.of(statusOrZero);
        }

        @Override
        public Optional<Reason> failure() {
            return Optional.ofNullable(reason);
        }
    }

    private final Source source;
    private final ContextServices services;
    private final Request request;

    /** Where the request must go, if the guard has looked its host up. */
    private final @Nullable InetAddress address;

    private final Deadline deadline;

    /** Takes the secrets that the request carries out of its response. */
    private final Redactor redactor;

    /** The HTTP status, or zero until the headers have come. */
    private int status;

    /** When the request was last sent, by {@link System#nanoTime}, or null while it has never been admitted. */
    private @Nullable Long sentAt;

    Exchange(Source source, Request plain, @Nullable InetAddress address, Deadline deadline) {
        this.source = source;
        this.services = source.pipeline.services();
        this.address = address;
        this.deadline = deadline;
        if (source.toService) {
            request = plain;
            redactor = services.redactor();
        } else {
            Session session = source.call.session();
            Map<String, String> headers = session.headersFor(plain.url(), deadline);
            request = session.authorize(plain, headers, services.clock().instant());
            redactor = redactorFor(headers);
        }
    }

    Response run() {
        RunningOperation operation = services.observers().start(Operation.Kind.REQUEST, source.provider);
        Response response;
        try {
            response = operation.run(this::sendWithLease);
        } catch (RuntimeException | Error fault) {
            report(operation, Outcome.of(fault), 0);
            if (fault instanceof WebContextException failure) {
                throw redactor.failure(failure);
            }
            throw fault;
        }
        report(operation, Outcome.OK, response.body().length);
        return response;
    }

    /** Returns whether a server has accepted this POST, and so may have billed it, whatever became of the body. */
    boolean isAcceptedPost() {
        return status / 100 == 2 && request.body().isPresent();
    }

    /** A page that was sent no secret must stay as it is. A password in the URL is the caller's own, so a page may show it. */
    private Redactor redactorFor(Map<String, String> headers) {
        Map<String, String> secret = new HashMap<>(headers);
        if (source.call.identity().hasPassword()) {
            secret.remove("Authorization");
        }
        return secret.isEmpty() ? new Redactor() : services.redactor().with(secret);
    }

    private Response sendWithLease() {
        AdmissionControl.Lease held = source.call.lease();
        if (held != null) {
            return sendWhenAdmitted(held);
        }
        try (AdmissionControl.Lease own = services.admission().newLease()) {
            return sendWhenAdmitted(own);
        }
    }

    /** A request that an HTTP/2 server has no stream for was not processed. It waits again, and is no retry or event. */
    @SuppressWarnings("try") // The interrupt does its work by being open.
    private Response sendWhenAdmitted(AdmissionControl.Lease lease) {
        int refusalsWhenAlone = 0;
        while (true) {
            try (AdmissionControl.RequestSlot slot = lease.openRequest(Urls.origin(request.url()), deadline);
                    DeadlineInterrupt ignored = services.workers().interruptAt(deadline)) {
                sentAt = System.nanoTime();
                try {
                    return transfer(slot);
                } catch (IOException | InterruptedException | IllegalArgumentException | WebContextException problem) {
                    boolean refused = status == 0 && NetworkFailures.isRefusedStream(problem);
                    boolean alone = refused && !slot.refusedByServer();
                    if (!refused || (alone && ++refusalsWhenAlone > MAX_REFUSALS_WHEN_ALONE)) {
                        throw explain(problem);
                    }
                    LockSupport.parkNanos(alone ? REFUSAL_PAUSE_NANOS : 0);
                }
            }
            deadline.check();
        }
    }

    private Response transfer(AdmissionControl.RequestSlot slot) throws IOException, InterruptedException {
        Transport transport = source.pipeline.transport;
        Request sent = request.header("User-Agent", source.pipeline.userAgent)
                .header("Accept-Encoding", ContentEncodings.ACCEPTED);
        Transport.Reply reply = address == null ? transport.send(sent) : transport.send(sent, address);
        status = reply.status();
        try (InputStream body = reply.body()) {
            if (!source.toService) {
                source.call.session().storeCookies(request.url(), reply.headers(), services.clock());
            }
            Response head = Response.of(request.url(), status, redactor.headers(reply.headers()), new byte[0]);
            if (Redirects.isRedirect(head)) {
                return head;
            }
            if (!source.toService
                    && head.isSuccess()
                    && !source.call.acceptedTypes().test(head.mediaType())) {
                throw Failures.noReaderFor(head.mediaType(), head.body());
            }
            byte[] content = new BodyReader(request, head, services.limits()).read(body, slot);
            return Response.of(head.url(), status, head.headers(), redactor.bytes(content));
        }
    }

    private WebContextException explain(Exception problem) {
        if (problem instanceof InterruptedException) {
            Thread.currentThread().interrupt();
        }
        if (problem instanceof WebContextException failure) {
            return failure;
        }
        if (deadline.isOver()) {
            return deadline.failure();
        }
        return problem instanceof IOException network
                ? NetworkFailures.of(network, request.url())
                : NetworkFailures.unsendable(request.url());
    }

    /** Observers also hear of a request that was never admitted. */
    private void report(RunningOperation operation, Outcome outcome, long bytes) {
        List<Consumer<RequestEvent>> listeners = sentAt == null ? List.of() : source.pipeline.listeners;
        if (listeners.isEmpty() && services.observers().isEmpty() && !LOG.isLoggable(System.Logger.Level.DEBUG)) {
            return;
        }
        Duration duration = Duration.ofNanos(sentAt == null ? 0 : System.nanoTime() - sentAt);
        Event event =
                new Event(source.provider, request.method(), shownUrl(), status, outcome.failure(), bytes, duration);
        operation.end(outcome, event);
        LOG.log(System.Logger.Level.DEBUG, event::toString);
        for (Consumer<RequestEvent> listener : listeners) {
            try {
                operation.wrap(() -> listener.accept(event)).run();
            } catch (RuntimeException broken) {
                LOG.log(System.Logger.Level.WARNING, "The request listener failed", broken);
            }
        }
    }

    /** A service's query holds the user's words, and its path may hold a key. */
    private URI shownUrl() {
        URI url = request.url();
        return source.toService
                ? Urls.parse(redactor.text(Urls.origin(url) + url.getRawPath())).orElse(url.resolve("/"))
                : UrlCredentials.redact(url);
    }
}

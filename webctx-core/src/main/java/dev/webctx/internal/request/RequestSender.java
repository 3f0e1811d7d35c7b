package dev.webctx.internal.request;

import dev.webctx.api.Limits;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.common.url.Urls;
import dev.webctx.http.RequestEvent;
import dev.webctx.http.Transport;
import dev.webctx.internal.concurrent.Deadline;
import dev.webctx.internal.settings.Redactor;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** Makes one exchange: waits for its turn, sends, reads the body, and tells the listener. */
public final class RequestSender {
    private static final System.Logger LOG = System.getLogger(RequestSender.class.getName());

    private final Transport transport;
    private final Limits limits;
    private final String userAgent;
    private final Consumer<RequestEvent> listener;
    private final HostQueues hosts;

    public RequestSender(Transport transport, Limits limits, String userAgent, Consumer<RequestEvent> listener) {
        this.transport = transport;
        this.limits = limits;
        this.userAgent = userAgent;
        this.listener = listener;
        this.hosts = new HostQueues(limits.requestsPerHost());
    }

    /**
     * One request.
     *
     * @param shown its URL as the listener sees it
     * @param redactor knows the keys that the reply may echo
     */
    record Hop(
            String provider,
            Request request,
            URI shown,
            Deadline deadline,
            ByteBudget.Lease memory,
            Redactor redactor) {}

    private record Event(
            String provider,
            String method,
            URI url,
            OptionalInt status,
            Optional<Reason> failure,
            long bytes,
            Duration duration)
            implements RequestEvent {}

    @SuppressWarnings("try") // The turn does its work by being open.
    Response exchange(Hop hop) {
        // Those in line for this host may be waiting for the bytes that an overdrawn read holds.
        try (HostQueues.Turn ignored =
                hop.memory.isOverdrawn() ? () -> {} : hosts.await(Urls.origin(hop.request.url()))) {
            return reported(hop);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw hop.deadline.failure();
        }
    }

    private Response reported(Hop hop) {
        long start = System.nanoTime();
        Request request = hop.request.header("User-Agent", userAgent).header("Accept-Encoding", "gzip, deflate");
        OptionalInt status = OptionalInt.empty();
        try {
            Transport.Reply reply = transport.send(request);
            status = OptionalInt.of(reply.status());
            Response response = complete(reply, hop);
            report(hop, status, Optional.empty(), response.body().length, start);
            return response;
        } catch (IOException | InterruptedException | IllegalArgumentException | WebContextException problem) {
            WebContextException failure = explain(problem, hop);
            report(hop, status, Optional.of(failure.reason()), 0, start);
            throw failure;
        }
    }

    private Response complete(Transport.Reply reply, Hop hop) throws IOException, InterruptedException {
        try (InputStream body = reply.body()) {
            Map<String, List<String>> headers = hop.redactor.headers(reply.headers());
            Response head = Response.of(hop.request.url(), reply.status(), headers, new byte[0]);
            if (Redirects.isRedirect(head)) {
                return head;
            }
            byte[] content = BodyReader.read(head, body, hop.request, limits, hop.memory);
            return Response.of(head.url(), head.status(), headers, hop.redactor.bytes(content));
        }
    }

    private static WebContextException explain(Exception problem, Hop hop) {
        if (problem instanceof InterruptedException) {
            Thread.currentThread().interrupt();
        }
        if (problem instanceof WebContextException failure) {
            return failure;
        }
        if (Thread.currentThread().isInterrupted() || hop.deadline.remainingNanos() == 0) {
            return hop.deadline.failure();
        }
        return problem instanceof IOException network
                ? NetworkFailures.of(network, hop.request.url())
                : NetworkFailures.unsendable(hop.request.url());
    }

    private void report(Hop hop, OptionalInt status, Optional<Reason> failure, long bytes, long start) {
        Duration duration = Duration.ofNanos(System.nanoTime() - start);
        Event event = new Event(hop.provider, hop.request.method(), hop.shown, status, failure, bytes, duration);
        LOG.log(System.Logger.Level.DEBUG, event::toString);
        try {
            listener.accept(event);
        } catch (RuntimeException broken) {
            LOG.log(System.Logger.Level.WARNING, "The request listener failed", broken);
        }
    }
}

package dev.webctx.cli.mcp;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;

/**
 * MCP over Streamable HTTP, with no session. A quick call is answered with JSON. A slow one is answered with a stream of
 * events, since only a write shows that a client has gone, which cancels its call.
 *
 * <p>{@code notifications/cancelled} is ignored: with no session, its id could as well be another caller's.
 */
public final class HttpTransport implements AutoCloseable {
    private static final String PATH = "/mcp";
    private static final int CALLS_AT_ONCE = 64;
    private static final int CALLS_WAITING = 64;
    private static final int MAX_BATCH_SIZE = 32;
    private static final int BODY_BUDGET_BYTES = 8 << 20;
    private static final Duration HEARTBEAT = Duration.ofMillis(500);

    /** The JDK's server takes these only as system properties, and bounds nothing without them. */
    private static final Map<String, String> SERVER_PROPERTIES = Map.of(
            "jdk.httpserver.maxConnections", "1000",
            "sun.net.httpserver.maxIdleConnections", "1000",
            "sun.net.httpserver.maxReqHeaderSize", "16384",
            "sun.net.httpserver.maxReqTime", "15",
            "sun.net.httpserver.nodelay", "true");

    private final HttpServer server;
    private final HttpChecks checks;
    private final Dispatcher dispatcher;
    private final Duration patience;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Semaphore bodyBudget = new Semaphore(BODY_BUDGET_BYTES);

    /**
     * Starts to serve.
     *
     * @param token what callers must show as their bearer token, or the empty string
     * @param patience how long a client may take to send a body or to take a reply
     */
    public HttpTransport(ServedTools tools, String release, InetSocketAddress address, String token, Duration patience)
            throws IOException {
        SERVER_PROPERTIES.forEach(System.getProperties()::putIfAbsent);
        this.server = HttpServer.create(address, CALLS_AT_ONCE + CALLS_WAITING);
        this.checks = new HttpChecks(token);
        this.dispatcher = new Dispatcher(new Protocol(tools, release), CALLS_AT_ONCE, CALLS_WAITING);
        this.patience = patience;
        server.setExecutor(threads);
        server.createContext("/", this::handle);
        server.start();
    }

    /** Returns the URL at which clients reach the server under the name of its host. */
    public String url(String host) {
        return "http://" + host + ":" + server.getAddress().getPort() + PATH;
    }

    @Override
    public void close() {
        server.stop(0);
        dispatcher.close();
        threads.shutdownNow();
    }

    /** Upon an exception, the JDK's server closes the connection. */
    private void handle(HttpExchange exchange) throws IOException {
        try (ClientConnection client = new ClientConnection(exchange, threads, patience, bodyBudget)) {
            try {
                answer(receive(exchange, client), exchange.getRequestHeaders(), client);
            } catch (Refusal refusal) {
                client.finish(refusal.status, refusal.response);
                client.discardBody();
            }
            client.end();
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
    }

    private Payload receive(HttpExchange exchange, ClientConnection client)
            throws Refusal, IOException, InterruptedException {
        if (!List.of(PATH, PATH + "/")
                .contains(String.valueOf(exchange.getRequestURI().getPath()))) {
            throw new Refusal(404, "The MCP endpoint is " + PATH);
        }
        checks.requireAllowedCaller(exchange.getRequestHeaders());
        if (!exchange.getRequestMethod().equals("POST")) {
            throw new Refusal(405, "Send each message in a POST; the server has no session and no stream of its own");
        }
        Payload payload = Payload.parse(client.readBody(), MAX_BATCH_SIZE);
        for (Message message : payload.messages()) {
            HttpChecks.requireMatchingHeaders(exchange.getRequestHeaders(), message);
        }
        return payload;
    }

    private void answer(Payload payload, Headers headers, ClientConnection client)
            throws IOException, InterruptedException {
        boolean takesEvents = HttpChecks.header(headers, "Accept").contains("text/event-stream");
        // Only the latest progress matters, so a slow client never holds up the work.
        AtomicReference<JsonNode> progress = new AtomicReference<>(MissingNode.getInstance());
        Dispatcher.Pending pending = dispatcher.submit(payload, progress::set);
        try {
            while (!isDoneSoon(pending.reply())) {
                if (takesEvents) {
                    client.sendEvent(progress.getAndSet(MissingNode.getInstance()));
                }
            }
            JsonNode unsent = requireNonNull(progress.get());
            if (takesEvents && !unsent.isMissingNode()) {
                client.sendEvent(unsent);
            }
            JsonNode reply = pending.reply().join();
            client.finish(statusOf(reply, payload.messages().get(0)), reply);
        } finally {
            pending.toolCalls().forEach(call -> call.cancel(true));
        }
    }

    private static boolean isDoneSoon(Future<JsonNode> reply) throws InterruptedException {
        try {
            reply.get(HEARTBEAT.toMillis(), MILLISECONDS);
        } catch (ExecutionException | TimeoutException notYet) {
            // The future itself says which.
        }
        return reply.isDone();
    }

    /** Clients of the versions with a handshake take any status but 200 for a broken connection, and 404 for a lost session. */
    private static int statusOf(JsonNode reply, Message request) {
        if (reply.isMissingNode()) {
            return 202;
        }
        if (RpcError.BUSY.isIn(reply)) {
            return 429;
        }
        if (RpcError.INVALID_REQUEST.isIn(reply)) {
            return 400;
        }
        if (!request.namesItsVersion() || !reply.has("error") || RpcError.INTERNAL_ERROR.isIn(reply)) {
            return 200;
        }
        return RpcError.METHOD_NOT_FOUND.isIn(reply) ? 404 : 400;
    }
}

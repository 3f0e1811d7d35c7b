package dev.webctx.opensearch;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.json.Json;
import dev.webctx.kit.text.Texts;
import java.io.IOException;
import java.net.ConnectException;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLException;
import org.apache.hc.core5.http.ConnectionClosedException;
import org.opensearch.client.opensearch.generic.Body;
import org.opensearch.client.opensearch.generic.OpenSearchGenericClient;
import org.opensearch.client.opensearch.generic.Request;
import org.opensearch.client.opensearch.generic.Requests;
import org.opensearch.client.opensearch.generic.Response;
import org.opensearch.client.transport.OpenSearchTransport;
import org.opensearch.client.transport.httpclient5.ResponseException;

/** Sends JSON requests to one index, retries what may pass, and says what a failure means to the user. Thread-safe. */
final class IndexClient implements AutoCloseable {
    static final int MAX_ATTEMPTS = 4;

    private static final Duration TIMEOUT = Duration.ofSeconds(60);
    private static final long FIRST_PAUSE_MILLIS = 250;
    private static final int MAX_REASON_LENGTH = 300;

    private final IndexLocation location;
    private final ConnectionSettings settings;
    private final OpenSearchTransport transport;
    private final OpenSearchGenericClient client;
    private volatile boolean closed;

    IndexClient(IndexLocation location, ConnectionSettings settings) {
        this.location = location;
        this.settings = settings;
        this.transport = Transports.open(location.server(), settings, TIMEOUT);
        this.client = new OpenSearchGenericClient(transport);
    }

    IndexLocation location() {
        return location;
    }

    Reply send(String method, String endpoint, String body) {
        return send(method, endpoint, Map.of(), body);
    }

    /**
     * Returns the answer, whatever its status. The request may be sent several times, so it must be idempotent.
     *
     * @param endpoint what follows the index's name in the path
     * @param body JSON, lines of JSON, or the empty string
     */
    Reply send(String method, String endpoint, Map<String, String> parameters, String body) {
        byte[] bytes = body.getBytes(UTF_8);
        for (int attempt = 1; ; attempt++) {
            try {
                Body content = bytes.length == 0 ? null : Body.from(bytes, "application/json");
                Reply reply =
                        exchange(Requests.create(method, location.path() + endpoint, List.of(), parameters, content));
                if (!reply.isTemporary() || attempt == MAX_ATTEMPTS) {
                    return reply;
                }
            } catch (IOException failure) {
                if (!isBrokenConnection(failure) || attempt == MAX_ATTEMPTS) {
                    throw unreachable(failure);
                }
            }
            pauseAfter(attempt);
        }
    }

    /** Returns the body of a successful answer. */
    JsonNode require(Reply reply) {
        if (!reply.isSuccess()) {
            throw failure("refused a request", reply);
        }
        return reply.body();
    }

    /** Returns the named fields of a document, or nothing if there is no such document. */
    Optional<JsonNode> get(String id, String fields) {
        Reply reply = send("GET", "/_doc/" + id, Map.of("_source_includes", fields), "");
        boolean absent = reply.hasError("index_not_found_exception")
                || !reply.body().path("found").asBoolean(true);
        return absent ? Optional.empty() : Optional.of(require(reply).path("_source"));
    }

    /** Returns the whole result of a search, and fails if a shard is missing from it. */
    JsonNode search(ObjectNode request) {
        // With several shards, the second parameter keeps their scores comparable. With one, it costs nothing.
        Map<String, String> parameters =
                Map.of("allow_partial_search_results", "false", "search_type", "dfs_query_then_fetch");
        request.put("track_total_hits", false);
        return require(send("POST", "/_search", parameters, request.toString()));
    }

    /** Makes all that was stored visible to searches. */
    void refresh() {
        JsonNode shards = require(send("POST", "/_refresh", "")).path("_shards");
        if (shards.path("failed").asInt() > 0) {
            throw failure(
                    "could not refresh a shard",
                    new Reply(503, Json.object().set("error", shards.at("/failures/0/reason"))));
        }
    }

    void pauseAfter(int attempt) {
        try {
            Thread.sleep(FIRST_PAUSE_MILLIS << (attempt - 1));
        } catch (InterruptedException interrupted) {
            throw interrupted();
        }
    }

    /** Returns the failure for an answer, where the action completes "OpenSearch at URL ...". */
    WebContextException failure(String action, Reply reply) {
        if (reply.status() == 401) {
            String problem = settings.authorization() == null ? "needs a password" : "rejected the user or password";
            return new WebContextException(
                    Reason.MISSING_CREDENTIALS,
                    "OpenSearch at %s %s; set %s and %s"
                            .formatted(location, problem, ConnectionSettings.USER, ConnectionSettings.PASSWORD));
        }
        String reason = Texts.abbreviate(settings.redact(reply.reason()), MAX_REASON_LENGTH);
        String what = "OpenSearch at %s %s (HTTP %d%s)"
                .formatted(location, action, reply.status(), reason.isEmpty() ? "" : ": " + reason);
        if (reply.isTemporary()) {
            return WebContextException.temporary(
                    Reason.FAILED,
                    what + "; check the cluster's load and free disk, and try again. What was stored is kept");
        }
        if (reply.status() == 413) {
            return new WebContextException(
                    Reason.TOO_LARGE, what + "; it is over the size that the server or its proxy takes in one request");
        }
        if (reply.status() == 403) {
            return new WebContextException(
                    Reason.BLOCKED,
                    what + "; check the user's permissions and the index's blocks. What was stored is kept");
        }
        if (reply.status() < 400 || (reply.status() == 404 && !reply.body().has("error"))) {
            return new WebContextException(
                    Reason.REFUSED,
                    "%s does not answer as OpenSearch does (HTTP %d); name the cluster's REST address, usually on port 9200"
                            .formatted(location, reply.status()));
        }
        return new WebContextException(Reason.FAILED, what + ". What was stored is kept");
    }

    @Override
    public void close() {
        closed = true;
        try {
            transport.close();
        } catch (IOException failure) {
            throw unreachable(failure);
        }
    }

    private Reply exchange(Request request) throws IOException {
        if (closed) {
            throw new WebContextException(Reason.FAILED, "The index at " + location + " is closed");
        }
        // The client's blocking call cannot be interrupted, and has no limit on a body that comes slowly.
        CompletableFuture<Response> pending = client.executeAsync(request);
        try (Response response = pending.get(TIMEOUT.toSeconds(), TimeUnit.SECONDS)) {
            String body = response.getBody().map(Body::bodyAsString).orElse("");
            return new Reply(response.getStatus(), Json.parse(body));
        } catch (ExecutionException failed) {
            return replyIn(failed);
        } catch (TimeoutException late) {
            throw new SocketTimeoutException("no answer in " + TIMEOUT.toSeconds() + " s");
        } catch (InterruptedException interrupted) {
            throw interrupted();
        } finally {
            pending.cancel(true);
        }
    }

    /** The client throws for most statuses, and gives the body only as the end of its message. */
    private static Reply replyIn(ExecutionException failed) throws IOException {
        for (Throwable cause = failed; cause != null; cause = cause.getCause()) {
            if (cause instanceof ResponseException response) {
                String message = String.valueOf(response.getMessage());
                return new Reply(response.status(), Json.parse(message.substring(Math.max(0, message.indexOf('{')))));
            }
        }
        throw failed.getCause() instanceof IOException failure ? failure : new IOException(failed.getCause());
    }

    /** A connection that was made and then lost is worth another try. One that cannot be made is reported at once. */
    private static boolean isBrokenConnection(IOException failure) {
        return failure instanceof ConnectionClosedException
                || (failure instanceof SocketException && !(failure instanceof ConnectException));
    }

    private WebContextException unreachable(IOException failure) {
        String detail = " (" + Texts.abbreviate(settings.redact(failure.toString()), MAX_REASON_LENGTH) + ")";
        if (failure instanceof SSLException) {
            return new WebContextException(
                    Reason.REFUSED,
                    "Cannot make a trusted TLS connection to OpenSearch at " + location
                            + "; check that it speaks https,"
                            + " that its certificate names that host, and that " + ConnectionSettings.CA_FILE
                            + " names the certificate of a private CA" + detail);
        }
        return WebContextException.temporary(
                Reason.FAILED,
                "Cannot reach OpenSearch at " + location + "; check that it runs, and its URL's scheme and port."
                        + " What was stored is kept" + detail);
    }

    private WebContextException interrupted() {
        Thread.currentThread().interrupt();
        return new WebContextException(Reason.FAILED, "Interrupted while waiting for OpenSearch at " + location);
    }
}

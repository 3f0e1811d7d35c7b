package dev.webctx.cli.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Reads one request's body and writes its response, and waits only so long for the client. For one thread.
 *
 * <p>The JDK's server has no time limit for a read or a write. So each runs on another thread, whose interruption closes the
 * connection.
 */
final class ClientConnection implements AutoCloseable {
    private static final int MAX_BODY_BYTES = 1 << 20;
    /** Nearly every call fits in one piece, which needs no share of the budget. So large bodies cannot crowd those out. */
    private static final int PIECE_BYTES = 16 << 10;

    private static final int MAX_DISCARDED_BYTES = 64 << 20;

    private final HttpExchange exchange;
    private final ExecutorService threads;
    private final Duration patience;
    private final Semaphore bodyBudget;
    private int heldBytes;
    private boolean closed;
    private boolean streaming;
    private @Nullable Future<byte[]> lateBody;

    /** Takes as {@code bodyBudget} the bytes that all large bodies may hold together, until their requests are answered */
    ClientConnection(HttpExchange exchange, ExecutorService threads, Duration patience, Semaphore bodyBudget) {
        this.exchange = exchange;
        this.threads = threads;
        this.patience = patience;
        this.bodyBudget = bodyBudget;
    }

    byte[] readBody() throws Refusal, IOException, InterruptedException {
        String declared = HttpChecks.header(exchange.getRequestHeaders(), "Content-Length");
        if (declared.matches("\\d{1,18}") && Long.parseLong(declared) > MAX_BODY_BYTES) {
            throw tooLarge();
        }
        Future<byte[]> body = threads.submit(this::readPieces);
        try {
            return body.get(patience.toMillis(), MILLISECONDS);
        } catch (TimeoutException late) {
            lateBody = body;
            throw new Refusal(408, "The body did not come within " + patience.toSeconds() + " s");
        } catch (ExecutionException failed) {
            if (failed.getCause() instanceof Refusal refusal) {
                throw refusal;
            }
            throw new IOException(failed);
        }
    }

    /** Sends the reply, which is a missing node if there is none. In a stream it is the last event, and has no status. */
    void finish(int status, JsonNode reply) throws IOException, InterruptedException {
        if (streaming) {
            sendEvent(reply);
            return;
        }
        byte[] body = reply.isMissingNode() ? new byte[0] : reply.toString().getBytes(UTF_8);
        Headers headers = exchange.getResponseHeaders();
        switch (status) {
            case 401 -> headers.set("WWW-Authenticate", "Bearer");
            case 405 -> headers.set("Allow", "POST");
            case 408, 413 -> headers.set("Connection", "close");
            case 429 -> headers.set("Retry-After", "1");
            default -> {}
        }
        inTime(() -> {
            if (body.length == 0 || exchange.getRequestMethod().equals("HEAD")) {
                exchange.sendResponseHeaders(status, -1);
            } else {
                headers.set("Content-Type", "application/json");
                exchange.sendResponseHeaders(status, body.length);
                write(body);
            }
        });
    }

    /** Sends a message as a server-sent event, and for a missing node a comment, which shows whether the client is there. */
    void sendEvent(JsonNode message) throws IOException, InterruptedException {
        boolean opens = !streaming;
        streaming = true;
        String event = message.isMissingNode() ? ":\n\n" : "event: message\ndata: " + message + "\n\n";
        inTime(() -> {
            if (opens) {
                exchange.getResponseHeaders().set("Content-Type", "text/event-stream");
                exchange.getResponseHeaders().set("Cache-Control", "no-store");
                exchange.getResponseHeaders().set("X-Accel-Buffering", "no");
                exchange.sendResponseHeaders(200, 0);
            }
            write(event.getBytes(UTF_8));
        });
    }

    /** Lets a refused client end its upload, since one whose connection is reset never sees the answer. */
    void discardBody() throws IOException, InterruptedException {
        if (lateBody != null) {
            throw new IOException("The client is too slow");
        }
        inTime(() -> {
            byte[] piece = new byte[PIECE_BYTES];
            int pieces = MAX_DISCARDED_BYTES / PIECE_BYTES;
            while (pieces > 0 && exchange.getRequestBody().readNBytes(piece, 0, PIECE_BYTES) > 0) {
                pieces--;
            }
        });
    }

    /** Ends the response, and leaves the connection for the next request. */
    void end() throws IOException, InterruptedException {
        inTime(() -> exchange.getResponseBody().close());
    }

    @Override
    public synchronized void close() {
        closed = true;
        bodyBudget.release(heldBytes);
        if (lateBody != null) {
            lateBody.cancel(true);
        }
    }

    private byte[] readPieces() throws IOException, Refusal {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        while (true) {
            byte[] piece = exchange.getRequestBody().readNBytes(PIECE_BYTES);
            body.writeBytes(piece);
            if (body.size() > MAX_BODY_BYTES) {
                throw tooLarge();
            }
            if (piece.length < PIECE_BYTES) {
                return body.toByteArray();
            }
            holdAnotherPiece();
        }
    }

    private synchronized void holdAnotherPiece() throws Refusal {
        if (closed || !bodyBudget.tryAcquire(PIECE_BYTES)) {
            throw new Refusal(
                    429,
                    RpcError.BUSY.response("The server has too many large requests at once; try again in a second"));
        }
        heldBytes += PIECE_BYTES;
    }

    private static Refusal tooLarge() {
        return new Refusal(413, "The body is larger than 1 MB; send fewer or shorter claims");
    }

    private void write(byte[] bytes) throws IOException {
        exchange.getResponseBody().write(bytes);
        exchange.getResponseBody().flush();
    }

    private interface Transfer {
        void run() throws IOException;
    }

    private void inTime(Transfer transfer) throws IOException, InterruptedException {
        Future<?> done = threads.submit(() -> {
            transfer.run();
            return null;
        });
        try {
            done.get(patience.toMillis(), MILLISECONDS);
        } catch (ExecutionException | TimeoutException gone) {
            throw new IOException(gone);
        } finally {
            done.cancel(true);
        }
    }
}

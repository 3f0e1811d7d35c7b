package dev.webctx.cli.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.modern.JsonRpc;
import io.modelcontextprotocol.modern.JsonRpc.InvalidMessageException;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCMessage;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCNotification;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCRequest;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCResponse;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCResponse.JSONRPCError;
import io.modelcontextprotocol.modern.McpSchema;
import io.modelcontextprotocol.modern.McpSchema.ErrorCodes;
import io.modelcontextprotocol.modern.McpStdio;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * JSON-RPC, with one message or one batch a line. It replaces the SDK's transports, which take no batch, drop the replies
 * in flight when the input ends, and of which the older one stops at a malformed line.
 *
 * <p>One thread reads the lines and answers all requests but tool calls, which run on a pool. A line's reply is written,
 * under a lock, by the thread that finishes its last request. So all replies are out once the pool has terminated.
 */
final class JsonRpcConnection {
    private static final System.Logger LOG = System.getLogger(JsonRpcConnection.class.getName());
    private static final int CALLS_AT_ONCE = 16;
    private static final int MAX_BATCH_SIZE = 1_000;

    private final Function<JSONRPCRequest, JSONRPCResponse> server;
    private final McpJsonMapper json;
    private final OutputStream out;
    private final ReentrantLock writing = new ReentrantLock();
    private final ExecutorService threads = Executors.newFixedThreadPool(CALLS_AT_ONCE);
    private final Map<Object, ToolCall> inFlight = new ConcurrentHashMap<>();

    JsonRpcConnection(Function<JSONRPCRequest, JSONRPCResponse> server, McpJsonMapper json, OutputStream out) {
        this.server = server;
        this.json = json;
        this.out = out;
    }

    void serve(InputStream in) throws IOException, InterruptedException {
        Reader lines = new BufferedReader(new InputStreamReader(in, UTF_8));
        try {
            for (String line = next(lines); line != null; line = next(lines)) {
                if (!line.isBlank()) {
                    receive(line);
                }
            }
            threads.shutdown();
            // Each call ends by its own deadline.
            threads.awaitTermination(Long.MAX_VALUE, NANOSECONDS);
        } finally {
            threads.shutdownNow();
        }
    }

    private static @Nullable String next(Reader lines) throws IOException {
        return McpStdio.readLine(lines, McpStdio.DEFAULT_INPUT_MAX_SIZE);
    }

    private void receive(String received) {
        // .NET clients and PowerShell begin the stream with a byte order mark.
        String line = received.startsWith("\uFEFF") ? received.substring(1) : received;
        if (line.stripLeading().startsWith("[")) {
            receiveBatch(line);
        } else {
            dispatch(line, false, response -> {
                if (response != null) {
                    send(response);
                }
            });
        }
    }

    /** Version 2025-03-26 requires batches. A client of another version sends none, so the version is not checked. */
    private void receiveBatch(String line) {
        List<String> messages = new ArrayList<>();
        try {
            List<?> values = json.readValue(line, List.class);
            if (values.isEmpty() || values.size() > MAX_BATCH_SIZE) {
                send(error(null, ErrorCodes.INVALID_REQUEST, "A batch holds 1 to " + MAX_BATCH_SIZE + " messages"));
                return;
            }
            for (Object value : values) {
                messages.add(json.writeValueAsString(value));
            }
        } catch (IOException notJson) {
            send(parseError());
            return;
        }
        Queue<JSONRPCResponse> responses = new ConcurrentLinkedQueue<>();
        AtomicInteger unfinished = new AtomicInteger(messages.size());
        for (String message : messages) {
            dispatch(message, true, response -> {
                if (response != null) {
                    responses.add(response);
                }
                if (unfinished.decrementAndGet() == 0 && !responses.isEmpty()) {
                    send(List.copyOf(responses));
                }
            });
        }
    }

    /** Handles one message, and calls back once: with the response, or with null if the message gets none. */
    private void dispatch(String text, boolean inBatch, Consumer<@Nullable JSONRPCResponse> onDone) {
        JSONRPCMessage message;
        try {
            message = JsonRpc.deserializeMessage(json, text);
        } catch (IOException notJson) {
            onDone.accept(parseError());
            return;
        } catch (InvalidMessageException invalid) {
            onDone.accept(error(invalid.id(), ErrorCodes.INVALID_REQUEST, "This is not a JSON-RPC 2.0 message"));
            return;
        }
        if (!(message instanceof JSONRPCRequest request)) {
            cancelIfAsked(message);
            onDone.accept(null);
        } else if (request.method().equals(McpSchema.METHOD_TOOLS_CALL)) {
            new ToolCall(request, onDone).start();
        } else if (inBatch && request.method().equals("initialize")) {
            onDone.accept(error(request.id(), ErrorCodes.INVALID_REQUEST, "Send initialize by itself, not in a batch"));
        } else {
            // These take no time, and a ping must not wait for slow pages.
            onDone.accept(answer(request));
        }
    }

    private void cancelIfAsked(JSONRPCMessage message) {
        if (message instanceof JSONRPCNotification notification
                && notification.method().equals(McpSchema.METHOD_NOTIFICATION_CANCELLED)
                && notification.params() instanceof Map<?, ?> params) {
            Object id = params.get("requestId");
            ToolCall call = id == null ? null : inFlight.get(McpStdio.idKey(id));
            if (call != null) {
                call.cancel(true);
            }
        }
    }

    private JSONRPCResponse answer(JSONRPCRequest request) {
        try {
            return server.apply(request);
        } catch (IllegalArgumentException unfit) {
            return error(request.id(), ErrorCodes.INVALID_PARAMS, "The params do not fit the method");
        }
    }

    private void send(Object responseOrBatch) {
        writing.lock();
        try {
            out.write((json.writeValueAsString(responseOrBatch) + "\n").getBytes(UTF_8));
            out.flush();
        } catch (IOException gone) {
            LOG.log(System.Logger.Level.DEBUG, "The client no longer reads", gone);
        } finally {
            writing.unlock();
        }
    }

    private static JSONRPCResponse parseError() {
        return error(null, ErrorCodes.PARSE_ERROR, "The line is not JSON; send one JSON-RPC message a line");
    }

    private static JSONRPCResponse error(@Nullable Object id, int code, String message) {
        return JSONRPCResponse.error(id, new JSONRPCError(code, message));
    }

    /** A call on a thread of its own. Once cancelled, it is interrupted and gets no response. */
    private final class ToolCall extends FutureTask<JSONRPCResponse> {
        private final Object id;
        private final Consumer<@Nullable JSONRPCResponse> onDone;

        ToolCall(JSONRPCRequest request, Consumer<@Nullable JSONRPCResponse> onDone) {
            super(() -> answer(request));
            id = request.id();
            this.onDone = onDone;
        }

        void start() {
            inFlight.put(McpStdio.idKey(id), this);
            threads.execute(this);
        }

        @Override
        protected void set(JSONRPCResponse response) {
            super.set(response);
            if (!isCancelled()) {
                onDone.accept(response);
            }
        }

        @Override
        protected void setException(Throwable fault) {
            set(error(id, ErrorCodes.INTERNAL_ERROR, "The call failed unexpectedly"));
        }

        @Override
        protected void done() {
            inFlight.remove(McpStdio.idKey(id), this);
            if (isCancelled()) {
                onDone.accept(null);
            }
        }
    }
}

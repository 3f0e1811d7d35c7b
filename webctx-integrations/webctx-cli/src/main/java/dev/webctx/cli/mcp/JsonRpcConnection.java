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
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * JSON-RPC, one message a line. It stands in for the SDK's transports, which drop the replies in flight when the input
 * ends, and of which the older one stops at a malformed line.
 */
final class JsonRpcConnection {
    private static final System.Logger LOG = System.getLogger(JsonRpcConnection.class.getName());
    private static final int CALLS_AT_ONCE = 16;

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

    private void receive(String line) {
        try {
            dispatch(JsonRpc.deserializeMessage(json, line));
        } catch (IOException notJson) {
            send(error(null, ErrorCodes.PARSE_ERROR, "The line is not JSON; send one JSON-RPC message a line"));
        } catch (InvalidMessageException invalid) {
            send(error(invalid.id(), ErrorCodes.INVALID_REQUEST, "The line is not a JSON-RPC 2.0 message"));
        }
    }

    private void dispatch(JSONRPCMessage message) {
        if (message instanceof JSONRPCRequest request) {
            if (request.method().equals(McpSchema.METHOD_TOOLS_CALL)) {
                new ToolCall(request).start();
            } else {
                // These take no time, and a ping must not wait for slow pages.
                send(answer(request));
            }
        } else if (message instanceof JSONRPCNotification notification
                && notification.method().equals(McpSchema.METHOD_NOTIFICATION_CANCELLED)
                && notification.params() instanceof Map<?, ?> params) {
            Optional.ofNullable(params.get("requestId"))
                    .map(id -> inFlight.get(McpStdio.idKey(id)))
                    .ifPresent(call -> call.cancel(true));
        }
    }

    private JSONRPCResponse answer(JSONRPCRequest request) {
        try {
            return server.apply(request);
        } catch (IllegalArgumentException unfit) {
            return error(request.id(), ErrorCodes.INVALID_PARAMS, "The params do not fit the method");
        }
    }

    private void send(JSONRPCResponse response) {
        writing.lock();
        try {
            out.write(McpStdio.encodeLine(json, response));
            out.flush();
        } catch (IOException gone) {
            LOG.log(System.Logger.Level.DEBUG, "The client no longer reads", gone);
        } finally {
            writing.unlock();
        }
    }

    private static JSONRPCResponse error(@Nullable Object id, int code, String message) {
        return JSONRPCResponse.error(id, new JSONRPCError(code, message));
    }

    /** A call on a thread of its own. Once cancelled, it is interrupted and sends nothing. */
    private final class ToolCall extends FutureTask<JSONRPCResponse> {
        private final Object id;

        ToolCall(JSONRPCRequest request) {
            super(() -> answer(request));
            id = request.id();
        }

        void start() {
            inFlight.put(McpStdio.idKey(id), this);
            threads.execute(this);
        }

        @Override
        protected void set(JSONRPCResponse response) {
            super.set(response);
            if (!isCancelled()) {
                send(response);
            }
        }

        @Override
        protected void setException(Throwable fault) {
            set(error(id, ErrorCodes.INTERNAL_ERROR, "The call failed unexpectedly"));
        }

        @Override
        protected void done() {
            inFlight.remove(McpStdio.idKey(id), this);
        }
    }
}

package dev.webctx.cli.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** MCP over a pair of streams, with one message or one batch a line. */
public final class StdioTransport {
    private static final System.Logger LOG = System.getLogger(StdioTransport.class.getName());
    private static final int CALLS_AT_ONCE = 16;
    private static final int CALLS_WAITING = 20_000;
    private static final int MAX_BATCH_SIZE = 1_000;
    private static final int MAX_LINE_BYTES = 16 << 20;

    private final Dispatcher dispatcher;
    private final OutputStream out;
    private final Map<String, Dispatcher.ToolCall> inFlight = new ConcurrentHashMap<>();

    private StdioTransport(Dispatcher dispatcher, OutputStream out) {
        this.dispatcher = dispatcher;
        this.out = out;
    }

    /** Serves until the input ends and every request has its reply. */
    public static void serve(ServedTools tools, String release, InputStream in, OutputStream out)
            throws IOException, InterruptedException {
        try (Dispatcher dispatcher = new Dispatcher(new Protocol(tools, release), CALLS_AT_ONCE, CALLS_WAITING)) {
            StdioTransport transport = new StdioTransport(dispatcher, out);
            InputStream lines = new BufferedInputStream(in);
            for (byte[] line = nextLine(lines); line != null; line = nextLine(lines)) {
                transport.receive(line);
            }
            dispatcher.finish();
        }
    }

    /** Returns null at the end. Of a line that is too long, it keeps just enough to show that. */
    private static byte @Nullable [] nextLine(InputStream in) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        int next = in.read();
        for (; next >= 0 && next != '\n'; next = in.read()) {
            if (line.size() <= MAX_LINE_BYTES && (line.size() > 0 || !Character.isWhitespace(next))) {
                line.write(next);
            }
        }
        return next < 0 && line.size() == 0 ? null : line.toByteArray();
    }

    private void receive(byte[] line) {
        if (line.length > MAX_LINE_BYTES) {
            send(RpcError.INVALID_REQUEST.response("The line is longer than 16 MB"));
        } else if (line.length > 0) {
            try {
                dispatch(Payload.parse(line, MAX_BATCH_SIZE));
            } catch (Refusal malformed) {
                send(malformed.response);
            }
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Neither step can fail.
    private void dispatch(Payload payload) {
        Dispatcher.Pending pending = dispatcher.submit(payload, this::send);
        for (Dispatcher.ToolCall call : pending.toolCalls()) {
            inFlight.put(call.id.toString(), call);
            call.response.thenRun(() -> inFlight.remove(call.id.toString(), call));
        }
        pending.reply().thenAccept(this::send);
        for (Message message : payload.messages()) {
            Dispatcher.ToolCall cancelled = inFlight.get(message.cancelledId().toString());
            if (cancelled != null) {
                cancelled.cancel(true);
            }
        }
    }

    private synchronized void send(JsonNode message) {
        if (message.isMissingNode()) {
            return;
        }
        try {
            out.write((message + "\n").getBytes(UTF_8));
            out.flush();
        } catch (IOException gone) {
            LOG.log(System.Logger.Level.DEBUG, "The client no longer reads", gone);
        }
    }
}

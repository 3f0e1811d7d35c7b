package dev.webctx.cli.mcp;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.webctx.tools.WebTools;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCRequest;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCResponse;
import io.modelcontextprotocol.modern.McpSchema.MetaKeys;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;

/**
 * An MCP server over a pair of streams. The SDK has one server for clients that open with {@code initialize} and another
 * for those that name their version in each request; this puts both behind one connection.
 */
public final class ToolServer {
    static final String NAME = "webctx";

    private final HandshakeProtocol handshake;
    private final PerRequestProtocol perRequest;

    private ToolServer(ToolInvoker invoker, String version, McpJsonMapper json) {
        handshake = new HandshakeProtocol(invoker, version, json);
        perRequest = new PerRequestProtocol(invoker, version, json);
    }

    /** Serves until the input ends and every request has its reply. */
    public static void serve(WebTools tools, String version, InputStream in, OutputStream out)
            throws IOException, InterruptedException {
        ObjectMapper mapper = new ObjectMapper();
        McpJsonMapper json = new JacksonMcpJsonMapper(mapper);
        ToolServer server = new ToolServer(new ToolInvoker(tools, mapper), version, json);
        new JsonRpcConnection(server::answer, json, out).serve(in);
    }

    private JSONRPCResponse answer(JSONRPCRequest request) {
        return namesItsVersion(request) ? perRequest.answer(request) : handshake.answer(request);
    }

    private static boolean namesItsVersion(JSONRPCRequest request) {
        return !request.method().equals(McpSchema.METHOD_INITIALIZE)
                && request.params() instanceof Map<?, ?> params
                && params.get("_meta") instanceof Map<?, ?> meta
                && meta.containsKey(MetaKeys.PROTOCOL_VERSION);
    }
}

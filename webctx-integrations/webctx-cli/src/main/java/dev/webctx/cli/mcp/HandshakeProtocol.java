package dev.webctx.cli.mcp;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.webctx.tools.ToolDefinition;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCRequest;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCResponse;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCResponse.JSONRPCError;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpStatelessServerFeatures.SyncToolSpecification;
import io.modelcontextprotocol.server.McpStatelessServerHandler;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.ServerCapabilities;
import io.modelcontextprotocol.spec.McpSchema.Tool;
import io.modelcontextprotocol.spec.McpSchema.ToolAnnotations;
import io.modelcontextprotocol.spec.McpStatelessServerTransport;
import io.modelcontextprotocol.spec.ProtocolVersions;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** The versions of MCP up to 2025-11-25, in which a client opens with {@code initialize}. */
final class HandshakeProtocol {
    private final ToolInvoker invoker;
    private final HandlerCapture transport = new HandlerCapture();

    HandshakeProtocol(ToolInvoker invoker, String version, McpJsonMapper json) {
        this.invoker = invoker;
        McpServer.sync(transport)
                .serverInfo(ToolServer.NAME, version)
                .instructions(invoker.tools().instructions())
                .capabilities(ServerCapabilities.builder().tools(false).build())
                .jsonMapper(json)
                .jsonSchemaValidator(ToolInvoker.NO_VALIDATION)
                .validateToolInputs(false)
                .immediateExecution(true)
                .tools(invoker.tools().definitions().stream()
                        .map(tool -> new SyncToolSpecification(
                                describe(tool, json),
                                (context, call) -> result(invoker, call.name(), call.arguments())))
                        .toList())
                .build();
    }

    JSONRPCResponse answer(JSONRPCRequest request) {
        // The SDK would answer with a protocol error, which most clients keep from the model.
        if (request.method().equals(McpSchema.METHOD_TOOLS_CALL)
                && request.params() instanceof Map<?, ?> params
                && params.get("name") instanceof String tool) {
            Object arguments = params.get("arguments");
            if (!invoker.has(tool) || (arguments != null && !(arguments instanceof Map))) {
                return JSONRPCResponse.result(request.id(), result(invoker, tool, arguments));
            }
        }
        return forward(request);
    }

    private JSONRPCResponse forward(JSONRPCRequest request) {
        // The SDK takes the params for granted, and would send the client its NullPointerException.
        Object params = requireNonNullElse(request.params(), Map.of());
        Mono<McpSchema.JSONRPCResponse> pending = requireNonNull(transport.server)
                .handleRequest(
                        McpTransportContext.EMPTY,
                        new McpSchema.JSONRPCRequest(request.method(), request.id(), params));
        McpSchema.JSONRPCResponse response = requireNonNull(pending.block());
        McpSchema.JSONRPCResponse.JSONRPCError error = response.error();
        return error == null
                ? JSONRPCResponse.result(request.id(), response.result())
                : JSONRPCResponse.error(request.id(), new JSONRPCError(error.code(), error.message()));
    }

    private static Tool describe(ToolDefinition tool, McpJsonMapper json) {
        return Tool.builder(tool.name(), json, tool.inputSchema())
                .description(tool.description())
                .annotations(ToolAnnotations.builder()
                        .readOnlyHint(true)
                        .openWorldHint(ToolInvoker.isOpenWorld(tool))
                        .build())
                .build();
    }

    private static CallToolResult result(ToolInvoker invoker, String tool, @Nullable Object arguments) {
        ToolInvoker.Result result = invoker.call(tool, arguments);
        return CallToolResult.builder()
                .addTextContent(result.json())
                .isError(result.isError())
                .build();
    }

    /** A transport that only captures the handler of the server that the SDK builds. */
    private static final class HandlerCapture implements McpStatelessServerTransport {
        private @Nullable McpStatelessServerHandler server;

        @Override
        public void setMcpHandler(McpStatelessServerHandler handler) {
            server = handler;
        }

        @Override
        public List<String> protocolVersions() {
            return List.of(
                    ProtocolVersions.MCP_2024_11_05,
                    ProtocolVersions.MCP_2025_03_26,
                    ProtocolVersions.MCP_2025_06_18,
                    ProtocolVersions.MCP_2025_11_25);
        }

        @Override
        public Mono<Void> closeGracefully() {
            return Mono.empty();
        }
    }
}

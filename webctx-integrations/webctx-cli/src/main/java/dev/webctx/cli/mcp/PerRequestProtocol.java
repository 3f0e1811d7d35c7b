package dev.webctx.cli.mcp;

import static java.util.Objects.requireNonNull;

import dev.webctx.tools.ToolDefinition;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCRequest;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCResponse;
import io.modelcontextprotocol.modern.McpSchema.CacheScope;
import io.modelcontextprotocol.modern.McpSchema.CallToolResult;
import io.modelcontextprotocol.modern.McpSchema.Implementation;
import io.modelcontextprotocol.modern.McpSchema.TextContent;
import io.modelcontextprotocol.modern.McpSchema.Tool;
import io.modelcontextprotocol.modern.McpSchema.ToolAnnotations;
import io.modelcontextprotocol.modern.server.McpHeaders;
import io.modelcontextprotocol.modern.server.McpRequestContext;
import io.modelcontextprotocol.modern.server.McpServer;
import io.modelcontextprotocol.modern.server.McpSyncResponse;
import io.modelcontextprotocol.modern.server.McpTransportResponse;
import io.modelcontextprotocol.modern.server.feature.McpSyncTool;
import io.modelcontextprotocol.modern.server.feature.McpSyncToolRepository;
import io.modelcontextprotocol.modern.server.feature.ToolsFeature;
import io.modelcontextprotocol.modern.server.feature.ToolsPage;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The versions of MCP from 2026-07-28 on, in which each request names its version. */
final class PerRequestProtocol {
    private static final McpTransportContext WITHOUT_HEADERS =
            McpTransportContext.create(Map.of(McpHeaders.TRANSPORT_CONTEXT_KEY, McpHeaders.NOT_MIRRORED));

    private final McpServer server;

    PerRequestProtocol(ToolInvoker invoker, String version, McpJsonMapper json) {
        server = McpServer.builder()
                .serverInfo(Implementation.builder(ToolServer.NAME, version).build())
                .instructions(invoker.tools().instructions())
                .jsonMapper(json)
                .feature(ToolsFeature.ofSync(
                        new ToolRepository(invoker, json), json, ToolInvoker.NO_VALIDATION, 0, CacheScope.PRIVATE))
                .build();
    }

    JSONRPCResponse answer(JSONRPCRequest request) {
        McpTransportResponse response =
                requireNonNull(server.handleBlocking(WITHOUT_HEADERS, request).block());
        // No tool streams, so there is no third kind.
        return response instanceof McpTransportResponse.Result result
                ? result.response()
                : ((McpTransportResponse.Error) response).response();
    }

    private record ToolRepository(ToolInvoker invoker, McpJsonMapper json) implements McpSyncToolRepository {
        @Override
        public ToolsPage list(McpRequestContext context, @Nullable String cursor) {
            return ToolsPage.of(
                    invoker.tools().definitions().stream().map(this::describe).toList());
        }

        /** Finds a tool for any name, so that the model is told which ones there are. */
        @Override
        public McpSyncTool find(McpRequestContext context, String name) {
            return McpSyncTool.of(
                    Tool.builder(name, Map.of("type", "object")).build(),
                    (unused, call) -> McpSyncResponse.result(result(invoker.call(name, call.arguments()))));
        }

        private Tool describe(ToolDefinition tool) {
            return Tool.builder(tool.name(), json, tool.inputSchema())
                    .description(tool.description())
                    .annotations(ToolAnnotations.builder()
                            .readOnlyHint(true)
                            .openWorldHint(ToolInvoker.isOpenWorld(tool))
                            .build())
                    .build();
        }

        private static CallToolResult result(ToolInvoker.Result result) {
            return CallToolResult.builder()
                    .addContent(TextContent.builder(result.json()).build())
                    .isError(result.isError())
                    .build();
        }
    }
}

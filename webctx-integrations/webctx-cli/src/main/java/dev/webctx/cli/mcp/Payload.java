package dev.webctx.cli.mcp;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.webctx.kit.json.Json;
import java.io.IOException;
import java.util.List;

/** The messages of one line or one body: a single one, or a batch as version 2025-03-26 has them. */
record Payload(List<Message> messages, boolean isBatch) {
    private static final int MAX_TOKENS = 50_000;
    private static final ObjectMapper JSON = new JsonMapper(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxTokenCount(MAX_TOKENS)
                            .build())
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    /** Parses one at a time, so that the trees of many callers never stand in memory together. It skips a byte order mark. */
    static synchronized Payload parse(byte[] text, int maxBatchSize) throws Refusal {
        JsonNode json;
        try {
            json = JSON.readTree(text);
        } catch (IOException notJson) {
            throw new Refusal(
                    400,
                    RpcError.PARSE_ERROR.response(
                            "This is not JSON, or has too many values; send one JSON-RPC message"));
        }
        if (!json.isArray()) {
            return new Payload(List.of(Message.of(json)), false);
        }
        if (json.isEmpty() || json.size() > maxBatchSize) {
            throw new Refusal(400, "A batch holds 1 to " + maxBatchSize + " messages");
        }
        return new Payload(Json.stream(json).map(Message::of).toList(), true);
    }
}

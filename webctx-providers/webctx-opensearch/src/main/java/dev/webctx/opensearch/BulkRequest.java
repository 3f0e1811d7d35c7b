package dev.webctx.opensearch;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.common.json.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Changes that wait to be sent together. The server applies each on its own, and may reject some. Not thread-safe. */
final class BulkRequest {
    /** The lines of one change, and the URL that a failure names. */
    private record Change(String lines, String url) {}

    private final Map<String, Change> changesById = new LinkedHashMap<>();
    private long length;

    void index(String id, ObjectNode source, String url) {
        add(id, new Change(action("index", id) + source + "\n", url));
    }

    void delete(String id, String url) {
        add(id, new Change(action("delete", id), url));
    }

    /** Drops the waiting change of a document, if there is one. */
    void cancel(String id) {
        Change change = changesById.remove(id);
        length -= change == null ? 0 : change.lines().length();
    }

    /** Returns the number of characters that wait. */
    long length() {
        return length;
    }

    /** Sends the changes, and again those that a busy server rejected. If it fails, those not stored still wait. */
    void send(IndexClient client) {
        int total = changesById.size();
        for (int attempt = 1; !changesById.isEmpty(); attempt++) {
            Map<String, Reply> rejected = sendOnce(client);
            if (rejected.isEmpty()) {
                return;
            }
            if (attempt == IndexClient.MAX_ATTEMPTS
                    || rejected.values().stream().noneMatch(Reply::isTemporary)) {
                Map.Entry<String, Reply> first = rejected.entrySet().iterator().next();
                String url = requireNonNull(changesById.get(first.getKey())).url();
                throw client.failure(
                        "rejected %d of %d changes, the first for %s".formatted(rejected.size(), total, url),
                        first.getValue());
            }
            client.pauseAfter(attempt);
        }
    }

    /** Returns the answers to the changes that were not stored, by document id. */
    private Map<String, Reply> sendOnce(IndexClient client) {
        String body = changesById.values().stream().map(Change::lines).collect(joining());
        JsonNode items =
                client.require(client.send("POST", "/_bulk", Map.of(), body)).path("items");
        Map<String, Reply> rejected = new LinkedHashMap<>();
        int position = 0;
        for (String id : List.copyOf(changesById.keySet())) {
            JsonNode item = items.path(position++);
            JsonNode answer = item.has("index") ? item.path("index") : item.path("delete");
            // Deleting what is not there has the status 404, but also a result.
            if (answer.has("result")) {
                cancel(id);
            } else {
                rejected.put(id, new Reply(answer.path("status").asInt(500), answer));
            }
        }
        return rejected;
    }

    private void add(String id, Change change) {
        cancel(id);
        changesById.put(id, change);
        length += change.lines().length();
    }

    private static String action(String name, String id) {
        return Json.object().set(name, Json.object().put("_id", id)) + "\n";
    }
}

package dev.webctx.opensearch;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.kit.json.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Changes that wait to be sent together. The server applies each on its own, and may reject some. Not thread-safe. */
final class BulkRequest {
    private static final int INVALID = 400;
    private static final int TOO_LARGE = 413;

    /**
     * One change.
     *
     * @param url what a failure names
     * @param onInvalid takes the answer if the server will never accept this change; if null, the request fails
     */
    private record Change(
            String id, String lines, String url, @Nullable Consumer<Reply> onInvalid) {}

    private record Rejection(Change change, Reply reply) {}

    private final IndexClient client;
    private final Map<String, Change> changesById = new LinkedHashMap<>();
    private long length;

    BulkRequest(IndexClient client) {
        this.client = client;
    }

    void index(String id, ObjectNode source, String url) {
        index(id, source, url, null);
    }

    /** Adds a document that fails alone if the server finds it invalid or too large. */
    void index(String id, ObjectNode source, String url, @Nullable Consumer<Reply> onInvalid) {
        add(new Change(id, action("index", id) + source + "\n", url, onInvalid));
    }

    void delete(String id, String url) {
        add(new Change(id, action("delete", id), url, null));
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
    void send() {
        int total = changesById.size();
        for (int attempt = 1; !changesById.isEmpty(); attempt++) {
            List<Rejection> rejections = new ArrayList<>();
            sendOnce(List.copyOf(changesById.values()), rejections);
            if (rejections.isEmpty()) {
                return;
            }
            Rejection first = rejections.get(0);
            if (attempt == IndexClient.MAX_ATTEMPTS || !first.reply().isTemporary()) {
                throw client.failure(
                        "rejected %d of %d changes, the first for %s"
                                .formatted(
                                        rejections.size(), total, first.change().url()),
                        first.reply());
            }
            client.pauseAfter(attempt);
        }
    }

    private void sendOnce(List<Change> changes, List<Rejection> rejections) {
        Reply reply = client.send(
                "POST", "/_bulk", changes.stream().map(Change::lines).collect(joining()));
        if (reply.status() == TOO_LARGE && changes.size() > 1) {
            sendOnce(changes.subList(0, changes.size() / 2), rejections);
            sendOnce(changes.subList(changes.size() / 2, changes.size()), rejections);
        } else if (reply.status() == TOO_LARGE) {
            reject(changes.get(0), reply, rejections);
        } else {
            JsonNode items = client.require(reply).path("items");
            for (int i = 0; i < changes.size(); i++) {
                JsonNode answer = items.path(i).path(items.path(i).has("index") ? "index" : "delete");
                // Deleting what is not there has the status 404, but also a result.
                if (answer.has("result") && !answer.has("error")) {
                    cancel(changes.get(i).id());
                } else {
                    reject(changes.get(i), new Reply(answer.path("status").asInt(500), answer), rejections);
                }
            }
        }
    }

    private void reject(Change change, Reply reply, List<Rejection> rejections) {
        Consumer<Reply> onInvalid = change.onInvalid();
        if (onInvalid != null && (reply.status() == INVALID || reply.status() == TOO_LARGE)) {
            cancel(change.id());
            onInvalid.accept(reply);
        } else {
            rejections.add(new Rejection(change, reply));
        }
    }

    private void add(Change change) {
        cancel(change.id());
        changesById.put(change.id(), change);
        length += change.lines().length();
    }

    private static String action(String name, String id) {
        return Json.object().set(name, Json.object().put("_id", id)) + "\n";
    }
}

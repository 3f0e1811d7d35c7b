package dev.webctx.github;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import dev.webctx.common.json.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Writes comments, reviews and review threads. */
final class Comments {
    private static final int HUNK_LINES = 8;

    private Comments() {}

    /** Returns who made a thing and when, as plain text. A deleted account is a ghost, as on GitHub. */
    static String byline(JsonNode thing) {
        String login = Json.firstText(thing, "/user/login", "/owner/login", "/author/login");
        String time = Json.firstText(thing, "/submitted_at", "/published_at", "/created_at");
        return (login.isEmpty() ? "ghost" : login) + (time.isEmpty() ? "" : " on " + time);
    }

    /** Writes one comment, whose fragment is the prefix and its id. */
    static void one(Document document, int level, JsonNode comment, String prefix) {
        document.heading(level, "Comment by " + byline(comment), prefix + Json.text(comment.path("id")));
        document.quote(Json.text(comment.path("body")));
    }

    static void conversation(Document document, Pages comments, String prefix) {
        section(document, "Comments", comments.items());
        comments.items().forEach(comment -> one(document, 3, comment, prefix));
        document.omitRestOf(comments, "comments");
    }

    static void review(Document document, int level, JsonNode review) {
        String verdict =
                Json.text(review.path("state")).toLowerCase(Locale.ROOT).replace('_', ' ');
        document.heading(
                level,
                "Review by " + byline(review) + ": " + verdict,
                "pullrequestreview-" + Json.text(review.path("id")));
        document.quote(Json.text(review.path("body")));
    }

    /** Writes the submitted reviews, then their comments as threads. */
    static void reviews(Document document, Pages reviews, Pages comments) {
        // GitHub makes a review with no words of its own for each reply in a thread.
        List<JsonNode> shown = reviews.items().stream()
                .filter(review -> !isPending(review))
                .filter(review -> !Json.text(review.path("state")).equals("COMMENTED")
                        || !Json.text(review.path("body")).isBlank())
                .toList();
        section(document, "Reviews", shown);
        shown.forEach(review -> review(document, 3, review));
        document.omitRestOf(reviews, "reviews");

        Set<String> pending = reviews.items().stream()
                .filter(Comments::isPending)
                .map(review -> Json.text(review.path("id")))
                .collect(toSet());
        threads(
                document,
                comments.items().stream()
                        .filter(comment -> !pending.contains(reviewId(comment)))
                        .toList());
        document.omitRestOf(comments, "review comments");
    }

    static void threads(Document document, List<JsonNode> comments) {
        Map<String, String> rootOf = new HashMap<>();
        Map<String, List<JsonNode>> threads = new LinkedHashMap<>();
        for (JsonNode comment : comments) {
            String parent = Json.firstText(comment, "/in_reply_to_id", "/id");
            String root = rootOf.getOrDefault(parent, parent);
            rootOf.put(Json.text(comment.path("id")), root);
            threads.computeIfAbsent(root, id -> new ArrayList<>()).add(comment);
        }
        section(document, "Review threads", comments);
        threads.values().forEach(thread -> thread(document, 3, thread));
    }

    static void thread(Document document, int level, List<JsonNode> comments) {
        JsonNode first = comments.get(0);
        String line = Json.firstText(first, "/line", "/original_line");
        String place = Json.text(first.path("path")) + (line.isEmpty() ? "" : ", line " + line);
        document.heading(
                level,
                place + (first.path("line").isNull() && !line.isEmpty() ? " (outdated)" : ""),
                "discussion_r" + Json.text(first.path("id")));
        // A hunk ends at the line in question, and may start hundreds of lines above it.
        List<String> hunk = Json.text(first.path("diff_hunk")).lines().toList();
        int range = first.path("original_line").asInt()
                - first.path("original_start_line").asInt(Integer.MAX_VALUE);
        document.code(
                String.join(
                        "\n", hunk.subList(Math.max(0, hunk.size() - Math.max(HUNK_LINES, range + 1)), hunk.size())),
                "diff");
        comments.forEach(comment -> one(document, level + 1, comment, "discussion_r"));
    }

    /** A review that has not been submitted is for its author's eyes only. */
    static boolean isPending(JsonNode review) {
        return Json.text(review.path("state")).equals("PENDING");
    }

    static String reviewId(JsonNode comment) {
        return Json.text(comment.path("pull_request_review_id"));
    }

    private static void section(Document document, String name, List<JsonNode> items) {
        if (!items.isEmpty()) {
            document.heading(2, name);
        }
    }
}

package dev.webctx.github;

import com.fasterxml.jackson.databind.JsonNode;
import dev.webctx.kit.json.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Writes comments, reviews and review threads. */
final class CommentWriter {
    private static final int HUNK_LINES = 8;

    private CommentWriter() {}

    /** Returns the author and the time, as plain text. A deleted account is called "ghost", as on GitHub. */
    static String byline(JsonNode item) {
        String login = Json.firstText(item, "/user/login", "/owner/login", "/author/login");
        String time = Json.firstText(item, "/submitted_at", "/published_at", "/created_at");
        return (login.isEmpty() ? "ghost" : login) + (time.isEmpty() ? "" : " on " + time);
    }

    /** Writes one comment, whose fragment is the prefix and its id. */
    static void comment(PageWriter writer, int level, JsonNode comment, String prefix) {
        writer.heading(level, "Comment by " + byline(comment), prefix + Json.text(comment.path("id")));
        writer.quote(Json.text(comment.path("body")));
    }

    static void conversation(PageWriter writer, PagedList comments, String prefix) {
        writer.section("Comments", comments.items());
        comments.items().forEach(comment -> comment(writer, 3, comment, prefix));
        writer.omitRestOf(comments, "comments");
    }

    static void review(PageWriter writer, int level, JsonNode review) {
        String verdict =
                Json.text(review.path("state")).toLowerCase(Locale.ROOT).replace('_', ' ');
        String fragment = "pullrequestreview-" + Json.text(review.path("id"));
        writer.heading(level, "Review by " + byline(review) + ": " + verdict, fragment);
        writer.quote(Json.text(review.path("body")));
    }

    /** Writes the submitted reviews, then their comments as threads. Only a token can see what is not submitted. */
    static void reviews(PageWriter writer, PagedList reviews, PagedList comments, boolean hasToken) {
        // GitHub makes a review with no words of its own for each reply in a thread.
        List<JsonNode> shown = reviews.items().stream()
                .filter(review -> !isPending(review))
                .filter(review -> !Json.text(review.path("state")).equals("COMMENTED")
                        || !Json.text(review.path("body")).isBlank())
                .toList();
        writer.section("Reviews", shown);
        shown.forEach(review -> review(writer, 3, review));
        writer.omitRestOf(reviews, "reviews");

        Map<String, Boolean> pending = new HashMap<>();
        reviews.items().forEach(review -> pending.put(Json.text(review.path("id")), isPending(review)));
        boolean unlistedMayBePending = hasToken && reviews.omission() != null;
        List<JsonNode> submitted = comments.items().stream()
                .filter(comment -> !pending.getOrDefault(reviewId(comment), unlistedMayBePending))
                .toList();
        threads(writer, submitted);
        if (unlistedMayBePending && submitted.size() < comments.items().size()) {
            writer.omit("review comments", "Their reviews could not be listed");
        }
        writer.omitRestOf(comments, "review comments");
    }

    static void threads(PageWriter writer, List<JsonNode> comments) {
        Map<String, String> rootOf = new HashMap<>();
        Map<String, List<JsonNode>> threads = new LinkedHashMap<>();
        for (JsonNode comment : comments) {
            String parent = Json.firstText(comment, "/in_reply_to_id", "/id");
            String root = rootOf.getOrDefault(parent, parent);
            rootOf.put(Json.text(comment.path("id")), root);
            threads.computeIfAbsent(root, id -> new ArrayList<>()).add(comment);
        }
        writer.section("Review threads", comments);
        threads.values().forEach(thread -> thread(writer, 3, thread));
    }

    static void thread(PageWriter writer, int level, List<JsonNode> comments) {
        JsonNode first = comments.get(0);
        String line = Json.firstText(first, "/line", "/original_line");
        String position = Json.text(first.path("path")) + (line.isEmpty() ? "" : ", line " + line);
        String outdated = first.path("line").isNull() && !line.isEmpty() ? " (outdated)" : "";
        writer.heading(level, position + outdated, "discussion_r" + Json.text(first.path("id")));
        // A hunk ends at the line in question, and may start hundreds of lines above it.
        List<String> hunk = Json.text(first.path("diff_hunk")).lines().toList();
        int range = first.path("original_line").asInt()
                - first.path("original_start_line").asInt(Integer.MAX_VALUE);
        int start = Math.max(0, hunk.size() - Math.max(HUNK_LINES, range + 1));
        writer.code(String.join("\n", hunk.subList(start, hunk.size())), "diff");
        comments.forEach(comment -> comment(writer, level + 1, comment, "discussion_r"));
    }

    /** A review that has not been submitted is visible only to its author. */
    static boolean isPending(JsonNode review) {
        return Json.text(review.path("state")).equals("PENDING");
    }

    static String reviewId(JsonNode comment) {
        return Json.text(comment.path("pull_request_review_id"));
    }
}

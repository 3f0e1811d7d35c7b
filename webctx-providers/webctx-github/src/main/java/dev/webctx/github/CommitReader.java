package dev.webctx.github;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.webctx.api.Page;
import dev.webctx.kit.json.Json;
import dev.webctx.kit.markdown.MarkdownText;
import dev.webctx.kit.service.ServiceErrors;
import dev.webctx.kit.url.PercentEncoding;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads commits and comparisons. */
final class CommitReader {
    static final String COMMENT = "commitcomment-";

    /** The API lists no more files of a comparison, and does not say when it stops. */
    private static final int MAX_COMPARED_FILES = 300;

    private CommitReader() {}

    static Page commit(GitHubUrl target, RestClient api) {
        String sha = target.path();
        String name = target.repository() + "@" + sha.substring(0, Math.min(7, sha.length()));
        Optional<String> commentId = target.commentId(COMMENT);
        if (commentId.isPresent()) {
            JsonNode comment = RestClient.having("id", api.get("/comments/" + commentId.get()));
            // The API finds a comment by its id alone, so a URL could pass one commit's comment off as another's.
            String commented = Json.text(comment.path("commit_id"));
            if (!commented.isEmpty() && !commented.startsWith(sha.toLowerCase(Locale.ROOT))) {
                throw api.notFound();
            }
            PageWriter writer = new PageWriter("Comment on " + name);
            CommentWriter.comment(writer, 2, comment, COMMENT);
            return writer.toPage(target.url());
        }
        String path = "/commits/" + sha;
        PagedList pages = api.requiredPages(path);
        if (DiffWriter.picks(target.fragment())) {
            return DiffWriter.picked(target, name, pages.items("/files"));
        }
        JsonNode commit = RestClient.having("sha", pages.pages().get(0));
        PageWriter writer = new PageWriter(subject(commit) + " (" + name + ")");
        writer.facts(
                "Commit: " + Json.text(commit.path("sha")),
                "Author: " + author(commit),
                "Date: " + Json.text(commit.at("/commit/author/date")),
                "Parents: " + String.join(", ", commit.path("parents").findValuesAsText("sha")));
        writer.code(message(commit).skip(1).dropWhile(String::isBlank).collect(joining("\n")), "text");
        if (commit.at("/commit/comment_count").asInt() > 0) {
            CommentWriter.conversation(writer, api.pages(path + "/comments"), COMMENT);
        }
        DiffWriter.write(writer, pages.items("/files"));
        writer.omitRestOf(pages, "changed files");
        return writer.toPage(target.withoutFragment());
    }

    static Page comparison(GitHubUrl target, RestClient api) {
        String range = target.path();
        if (!range.contains("...")) {
            range = Json.text(RestClient.having("default_branch", api.get("")).path("default_branch")) + "..." + range;
        }
        // "owner:branch" names another repository.
        RestClient client = range.contains(":") ? api.withoutPublicOnlyToken() : api;
        JsonNode comparison =
                RestClient.having("status", client.get("/compare/" + PercentEncoding.encodeAllBut("-._~:", range)));
        String name = target.repository() + ": " + range;
        List<JsonNode> files = Json.stream(comparison.path("files")).toList();
        if (DiffWriter.picks(target.fragment())) {
            return DiffWriter.picked(target, name, files);
        }
        PageWriter writer = new PageWriter(name);
        writer.facts(
                "Status: " + Json.text(comparison.path("status")),
                "Commits ahead: " + Json.text(comparison.path("ahead_by")),
                "Commits behind: " + Json.text(comparison.path("behind_by")));
        List<String> commits = Json.stream(comparison.path("commits"))
                .map(commit -> line(target, commit))
                .toList();
        writer.section("Commits", commits);
        writer.list(commits);
        if (commits.size() < comparison.path("total_commits").asInt()) {
            writer.omit("commits", "Compare a shorter range");
        }
        DiffWriter.write(writer, files);
        if (files.size() >= MAX_COMPARED_FILES) {
            writer.omit("changed files", "Compare a shorter range");
        }
        return writer.toPage(target.withoutFragment());
    }

    private static String line(GitHubUrl target, JsonNode commit) {
        String sha = PercentEncoding.encode(Json.text(commit.path("sha")));
        return MarkdownText.link(
                subject(commit) + ServiceErrors.aside(author(commit)),
                URI.create("https://github.com/" + target.repository() + "/commit/" + sha));
    }

    private static String subject(JsonNode commit) {
        return message(commit).findFirst().orElse("");
    }

    private static Stream<String> message(JsonNode commit) {
        return Json.text(commit.at("/commit/message")).lines();
    }

    private static String author(JsonNode commit) {
        return Json.firstText(commit, "/commit/author/name", "/author/login");
    }
}

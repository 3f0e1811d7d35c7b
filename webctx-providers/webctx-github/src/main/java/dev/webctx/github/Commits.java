package dev.webctx.github;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.webctx.api.Page;
import dev.webctx.common.json.Json;
import dev.webctx.common.markdown.MarkdownText;
import dev.webctx.common.service.ServiceErrors;
import dev.webctx.common.url.PercentEncoding;
import java.net.URI;
import java.util.List;

/** Reads commits and comparisons. */
final class Commits {
    /** The API lists no more files of a comparison, and does not say when it stops. */
    private static final int MAX_COMPARED_FILES = 300;

    private static final String COMMENT = "commitcomment-";

    private Commits() {}

    static boolean picksComment(String fragment) {
        return fragment.matches(COMMENT + "\\d{1,19}");
    }

    static Page commit(Address address, Repository repository) {
        String name = address.repository() + "@"
                + address.path().substring(0, Math.min(7, address.path().length()));
        if (picksComment(address.fragment())) {
            Document document = new Document("Comment on " + name);
            Comments.one(
                    document,
                    2,
                    repository.get("/comments/" + address.fragment().substring(COMMENT.length()), "id"),
                    COMMENT);
            return document.toPage(address.url());
        }
        String path = "/commits/" + address.path();
        Pages pages = repository.requiredPages(path);
        if (Diffs.picks(address.fragment())) {
            return Diffs.picked(address, name, pages.items("/files"));
        }
        JsonNode commit = pages.pages().get(0);
        if (!commit.has("sha")) {
            throw Api.unexpectedReply();
        }
        Document document = new Document(subject(commit) + " (" + name + ")");
        document.facts(
                "Commit: " + Json.text(commit.path("sha")),
                "Author: " + author(commit),
                "Date: " + Json.text(commit.at("/commit/author/date")),
                "Parents: " + String.join(", ", commit.path("parents").findValuesAsText("sha")));
        document.code(
                Json.text(commit.at("/commit/message"))
                        .lines()
                        .skip(1)
                        .dropWhile(String::isBlank)
                        .collect(joining("\n")),
                "text");
        if (commit.at("/commit/comment_count").asInt() > 0) {
            Comments.conversation(document, repository.pages(path + "/comments"), COMMENT);
        }
        Diffs.write(document, pages.items("/files"));
        document.omitRestOf(pages, "changed files");
        return document.toPage(address.page());
    }

    static Page comparison(Address address, Repository repository) {
        String range = address.path().contains("...")
                ? address.path()
                : Json.text(repository.get("", "default_branch").path("default_branch")) + "..." + address.path();
        // "owner:branch" names another repository.
        JsonNode comparison = (range.contains(":") ? repository.withOthers() : repository)
                .get("/compare/" + PercentEncoding.encodeAllBut("-._~:", range), "status");
        String name = address.repository() + ": " + range;
        List<JsonNode> files = Json.stream(comparison.path("files")).toList();
        if (Diffs.picks(address.fragment())) {
            return Diffs.picked(address, name, files);
        }
        Document document = new Document(name);
        document.facts(
                "Status: " + Json.text(comparison.path("status")),
                "Commits ahead: " + Json.text(comparison.path("ahead_by")),
                "Commits behind: " + Json.text(comparison.path("behind_by")));
        JsonNode commits = comparison.path("commits");
        if (!commits.isEmpty()) {
            document.heading(2, "Commits");
            document.list(
                    Json.stream(commits).map(commit -> line(address, commit)).toList());
        }
        if (commits.size() < comparison.path("total_commits").asInt()) {
            document.omit("commits", "Compare a shorter range");
        }
        Diffs.write(document, files);
        if (files.size() >= MAX_COMPARED_FILES) {
            document.omit("changed files", "Compare a shorter range");
        }
        return document.toPage(address.page());
    }

    private static String line(Address address, JsonNode commit) {
        String sha = PercentEncoding.encode(Json.text(commit.path("sha")));
        return MarkdownText.link(
                subject(commit) + ServiceErrors.aside(author(commit)),
                URI.create("https://github.com/" + address.repository() + "/commit/" + sha));
    }

    private static String subject(JsonNode commit) {
        return Json.text(commit.at("/commit/message")).lines().findFirst().orElse("");
    }

    private static String author(JsonNode commit) {
        return Json.firstText(commit, "/commit/author/name", "/author/login");
    }
}

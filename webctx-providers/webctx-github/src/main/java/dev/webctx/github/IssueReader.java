package dev.webctx.github;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.webctx.api.Page;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.json.Json;
import dev.webctx.kit.service.ServiceErrors;
import dev.webctx.kit.url.Urls;
import dev.webctx.spi.Call;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads an issue or a pull request, or the one comment or changed file that a fragment picks. */
final class IssueReader {
    private static final Pattern COMMENT =
            Pattern.compile("(issuecomment-|discussion_r|r|pullrequestreview-)(\\d{1,19})");

    private final GitHubUrl target;
    private final RestClient api;
    private final Call call;
    private final String issuePath;
    private final String pullPath;

    IssueReader(GitHubUrl target, RestClient api, Call call) {
        this.target = target;
        this.api = api;
        this.call = call;
        this.issuePath = "/issues/" + target.path();
        this.pullPath = "/pulls/" + target.path();
    }

    static boolean picks(String fragment) {
        return COMMENT.matcher(fragment).matches() || DiffWriter.picks(fragment);
    }

    Page read() {
        Matcher comment = COMMENT.matcher(target.fragment());
        if (comment.matches()) {
            return comment(comment.group(1), comment.group(2));
        }
        if (DiffWriter.picks(target.fragment())) {
            PagedList files = api.requiredPages(pullPath + "/files?per_page=100");
            return DiffWriter.picked(target, name(), files.items());
        }
        // Issues and pulls share their numbers, and github.com leads from either kind of URL to the other.
        Optional<JsonNode> pull = target.kind() == GitHubUrl.Kind.ISSUE ? Optional.empty() : api.find(pullPath);
        if (pull.isPresent()) {
            return pull(pull.get());
        }
        JsonNode issue = api.get(issuePath);
        return issue.hasNonNull("pull_request") ? pull(api.get(pullPath)) : issue(issue);
    }

    private Page issue(JsonNode issue) {
        String reason = Json.text(issue.path("state_reason")).replace('_', ' ');
        PageWriter writer = opening(issue, Json.text(issue.path("state")) + ServiceErrors.aside(reason));
        CommentWriter.conversation(writer, list(issuePath + "/comments", issue.path("comments")), "issuecomment-");
        return writer.toPage(currentUrl(issue));
    }

    private Page pull(JsonNode pull) {
        PageWriter writer = opening(pull, state(pull));
        Supplier<PagedList> files = fetchAsync(() -> list(pullPath + "/files", pull.path("changed_files")));
        if (target.kind() != GitHubUrl.Kind.PULL_FILES) {
            Supplier<PagedList> reviews = fetchAsync(() -> api.pages(pullPath + "/reviews"));
            Supplier<PagedList> threads = fetchAsync(() -> list(pullPath + "/comments", pull.path("review_comments")));
            CommentWriter.conversation(writer, list(issuePath + "/comments", pull.path("comments")), "issuecomment-");
            CommentWriter.reviews(writer, reviews.get(), threads.get(), api.hasToken());
        }
        PagedList changed = files.get();
        DiffWriter.write(writer, changed.items());
        writer.omitRestOf(changed, "changed files");
        if (changed.omission() == null
                && changed.items().size() < pull.path("changed_files").asInt()) {
            writer.omit("changed files", "GitHub does not list them all");
        }
        return writer.toPage(target.kind() == GitHubUrl.Kind.PULL_FILES ? target.withoutFragment() : currentUrl(pull));
    }

    /** Starts the page with the title, the facts and the body. An issue has none of the last three facts. */
    private PageWriter opening(JsonNode issue, String state) {
        PageWriter writer =
                new PageWriter(Json.text(RestClient.having("title", issue).path("title")) + " (" + name() + ")");
        writer.facts(
                "State: " + state,
                "Opened by: " + CommentWriter.byline(issue),
                "Closed: " + Json.text(issue.path("closed_at")),
                "Labels: " + names(issue.path("labels")),
                "Assignees: " + names(issue.path("assignees")),
                "Milestone: " + Json.text(issue.at("/milestone/title")),
                "Merged: " + Json.text(issue.path("merged_at")),
                "From: " + Json.firstText(issue, "/head/label", "/head/ref"),
                "Into: " + Json.firstText(issue, "/base/label", "/base/ref"));
        writer.quote(Json.text(issue.path("body")));
        return writer;
    }

    private Page comment(String prefix, String id) {
        PageWriter writer = new PageWriter("Comment on " + name());
        switch (prefix) {
            case "issuecomment-" ->
                CommentWriter.comment(writer, 2, commentOfThisIssue("/issues/comments/" + id), prefix);
            case "pullrequestreview-" -> {
                CommentWriter.review(writer, 2, submittedReview(id));
                PagedList comments = api.pages(pullPath + "/reviews/" + id + "/comments");
                CommentWriter.threads(writer, comments.items());
                writer.omitRestOf(comments, "review comments");
            }
            default -> {
                JsonNode comment = commentOfThisIssue("/pulls/comments/" + id);
                if (api.hasToken() && CommentWriter.reviewId(comment).matches("\\d+")) {
                    submittedReview(CommentWriter.reviewId(comment));
                }
                CommentWriter.thread(writer, 2, List.of(comment));
            }
        }
        return writer.toPage(target.url());
    }

    /** The API finds a comment by its id alone, so a URL could pass one issue's comment off as another's. */
    private JsonNode commentOfThisIssue(String path) {
        JsonNode comment = RestClient.having("id", api.get(path));
        String parent = Json.firstText(comment, "/issue_url", "/pull_request_url");
        if (!parent.isEmpty() && !parent.endsWith("/" + target.path())) {
            throw api.notFound();
        }
        return comment;
    }

    private JsonNode submittedReview(String id) {
        JsonNode review = RestClient.having("id", api.get(pullPath + "/reviews/" + id));
        if (CommentWriter.isPending(review)) {
            throw api.notFound();
        }
        return review;
    }

    /** Spends no quota on a list that is known to be empty. */
    private PagedList list(String path, JsonNode count) {
        return count.asInt(-1) == 0 ? PagedList.NONE : api.pages(path);
    }

    private Supplier<PagedList> fetchAsync(Supplier<PagedList> list) {
        CompletableFuture<PagedList> pages = CompletableFuture.supplyAsync(list, call.executor());
        return () -> {
            try {
                return pages.join();
            } catch (CompletionException failed) {
                throw failed.getCause() instanceof WebContextException failure ? failure : failed;
            }
        };
    }

    private String name() {
        return target.repository() + "#" + target.path();
    }

    /** An issue may have moved to another repository. */
    private URI currentUrl(JsonNode issue) {
        return Urls.parse(Json.text(issue.path("html_url")))
                .filter(url -> GitHubUrl.parse(url).isPresent())
                .orElse(target.withoutFragment());
    }

    private static String state(JsonNode pull) {
        if (pull.path("merged").asBoolean()) {
            return "merged";
        }
        return Json.text(pull.path("state")) + (pull.path("draft").asBoolean() ? " (draft)" : "");
    }

    private static String names(JsonNode usersOrLabels) {
        return Json.stream(usersOrLabels)
                .map(item -> Json.firstText(item, "/login", "/name", ""))
                .collect(joining(", "));
    }
}

package dev.webctx.github;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.webctx.api.Page;
import dev.webctx.api.WebContextException;
import dev.webctx.common.json.Json;
import dev.webctx.common.service.ServiceErrors;
import dev.webctx.common.url.Urls;
import dev.webctx.spi.Call;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads an issue or a pull request, or the one comment or changed file that a fragment picks. */
final class Issues {
    private static final Pattern COMMENT =
            Pattern.compile("(issuecomment-|discussion_r|r|pullrequestreview-)(\\d{1,19})");

    private final Address address;
    private final Repository repository;
    private final Call call;
    private final String issuePath;
    private final String pullPath;

    Issues(Address address, Repository repository, Call call) {
        this.address = address;
        this.repository = repository;
        this.call = call;
        this.issuePath = "/issues/" + address.path();
        this.pullPath = "/pulls/" + address.path();
    }

    static boolean picks(String fragment) {
        return COMMENT.matcher(fragment).matches() || Diffs.picks(fragment);
    }

    Page read() {
        Matcher comment = COMMENT.matcher(address.fragment());
        if (comment.matches()) {
            return comment(comment.group(1), comment.group(2));
        }
        if (Diffs.picks(address.fragment())) {
            return Diffs.picked(
                    address,
                    name(),
                    repository.requiredPages(pullPath + "/files?per_page=100").items());
        }
        // Issues and pulls share their numbers, and github.com leads from either kind of URL to the other.
        Optional<JsonNode> pull = address.kind() == Address.Kind.ISSUE ? Optional.empty() : repository.find(pullPath);
        if (pull.isPresent()) {
            return pull(pull.get());
        }
        JsonNode issue = repository.get(issuePath);
        return issue.hasNonNull("pull_request") ? pull(repository.get(pullPath)) : issue(issue);
    }

    private Page issue(JsonNode issue) {
        String reason = Json.text(issue.path("state_reason")).replace('_', ' ');
        Document document = opening(issue, Json.text(issue.path("state")) + ServiceErrors.aside(reason));
        document.quote(Json.text(issue.path("body")));
        Comments.conversation(document, list(issuePath + "/comments", issue.path("comments")), "issuecomment-");
        return document.toPage(presentUrl(issue));
    }

    private Page pull(JsonNode pull) {
        Document document = opening(
                pull,
                state(pull),
                "Merged: " + Json.text(pull.path("merged_at")),
                "From: " + Json.firstText(pull, "/head/label", "/head/ref"),
                "Into: " + Json.firstText(pull, "/base/label", "/base/ref"));
        document.quote(Json.text(pull.path("body")));
        Supplier<Pages> files = meanwhile(() -> list(pullPath + "/files", pull.path("changed_files")));
        if (address.kind() != Address.Kind.PULL_FILES) {
            Supplier<Pages> reviews = meanwhile(() -> repository.pages(pullPath + "/reviews"));
            Supplier<Pages> threads = meanwhile(() -> list(pullPath + "/comments", pull.path("review_comments")));
            Comments.conversation(document, list(issuePath + "/comments", pull.path("comments")), "issuecomment-");
            Comments.reviews(document, reviews.get(), threads.get());
        }
        Pages changed = files.get();
        Diffs.write(document, changed.items());
        document.omitRestOf(changed, "changed files");
        if (changed.omission().isEmpty()
                && changed.items().size() < pull.path("changed_files").asInt()) {
            document.omit("changed files", "GitHub does not list them all");
        }
        return document.toPage(address.kind() == Address.Kind.PULL_FILES ? address.page() : presentUrl(pull));
    }

    private Document opening(JsonNode issue, String state, String... more) {
        if (!issue.has("title")) {
            throw Api.unexpectedReply();
        }
        Document document = new Document(Json.text(issue.path("title")) + " (" + name() + ")");
        Stream<String> facts = Stream.of(
                "State: " + state,
                "Opened by: " + Comments.byline(issue),
                "Closed: " + Json.text(issue.path("closed_at")),
                "Labels: " + names(issue.path("labels")),
                "Assignees: " + names(issue.path("assignees")),
                "Milestone: " + Json.text(issue.at("/milestone/title")));
        document.facts(Stream.concat(facts, Stream.of(more)).toArray(String[]::new));
        return document;
    }

    private Page comment(String prefix, String id) {
        Document document = new Document("Comment on " + name());
        switch (prefix) {
            case "issuecomment-" -> Comments.one(document, 2, ofThisIssue("/issues/comments/" + id), prefix);
            case "pullrequestreview-" -> {
                Comments.review(document, 2, submittedReview(id));
                Pages comments = repository.pages(pullPath + "/reviews/" + id + "/comments");
                Comments.threads(document, comments.items());
                document.omitRestOf(comments, "review comments");
            }
            default -> {
                JsonNode comment = ofThisIssue("/pulls/comments/" + id);
                if (repository.hasToken() && Comments.reviewId(comment).matches("\\d+")) {
                    submittedReview(Comments.reviewId(comment));
                }
                Comments.thread(document, 2, List.of(comment));
            }
        }
        return document.toPage(address.url());
    }

    /** The API finds a comment by its id alone, so a URL could pass one issue's comment off as another's. */
    private JsonNode ofThisIssue(String path) {
        JsonNode comment = repository.get(path, "id");
        String parent = Json.firstText(comment, "/issue_url", "/pull_request_url");
        if (!parent.isEmpty() && !parent.endsWith("/" + address.path())) {
            throw repository.notFound();
        }
        return comment;
    }

    private JsonNode submittedReview(String id) {
        JsonNode review = repository.get(pullPath + "/reviews/" + id, "id");
        if (Comments.isPending(review)) {
            throw repository.notFound();
        }
        return review;
    }

    /** Spends no quota on a list that is known to be empty. */
    private Pages list(String path, JsonNode count) {
        return count.asInt(-1) == 0 ? Pages.NONE : repository.pages(path);
    }

    private Supplier<Pages> meanwhile(Supplier<Pages> list) {
        CompletableFuture<Pages> pages = CompletableFuture.supplyAsync(list, call.executor());
        return () -> {
            try {
                return pages.join();
            } catch (CompletionException failed) {
                throw failed.getCause() instanceof WebContextException failure ? failure : failed;
            }
        };
    }

    private String name() {
        return address.repository() + "#" + address.path();
    }

    /** An issue may have moved to another repository. */
    private URI presentUrl(JsonNode issue) {
        return Urls.parse(Json.text(issue.path("html_url")))
                .filter(url -> Address.of(url).isPresent())
                .orElse(address.page());
    }

    private static String state(JsonNode pull) {
        if (pull.path("merged").asBoolean()) {
            return "merged";
        }
        return Json.text(pull.path("state")) + (pull.path("draft").asBoolean() ? " (draft)" : "");
    }

    private static String names(JsonNode things) {
        return Json.stream(things)
                .map(thing -> Json.firstText(thing, "/login", "/name", ""))
                .collect(joining(", "));
    }
}

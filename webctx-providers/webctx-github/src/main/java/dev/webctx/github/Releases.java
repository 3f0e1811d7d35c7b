package dev.webctx.github;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.webctx.api.Page;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.common.json.Json;
import dev.webctx.common.markdown.MarkdownText;
import dev.webctx.common.url.PercentEncoding;
import dev.webctx.common.url.Urls;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads releases. Drafts are left out: a public repository shows them to a token that may push to it. */
final class Releases {
    /** As many as github.com shows, so that {@code ?page=2} means the same here. */
    private static final int PER_PAGE = 10;

    private static final Pattern PAGE = Pattern.compile("(?:^|&)page=(\\d{1,6})");

    private Releases() {}

    static Page one(Address address, Repository repository) {
        String path = address.path().equals("latest")
                ? "/releases/latest"
                : "/releases/tags/" + PercentEncoding.encode(address.path().substring("tag/".length()));
        JsonNode release = repository.get(path, "tag_name");
        if (isDraft(release)) {
            throw repository.notFound();
        }
        Document document = new Document(name(release) + " (" + address.repository() + ")");
        notes(document, release);
        List<String> assets =
                Json.stream(release.path("assets")).map(Releases::asset).toList();
        if (!assets.isEmpty()) {
            document.heading(2, "Assets");
            document.list(assets);
        }
        return document.toPage(address.page());
    }

    static Page list(Address address, Repository repository) {
        Matcher asked = PAGE.matcher(requireNonNullElse(address.url().getRawQuery(), ""));
        int number = asked.find() ? Integer.parseInt(asked.group(1)) : 1;
        Api.Reply reply = repository.page("/releases?per_page=" + PER_PAGE + "&page=" + number);
        List<JsonNode> releases = Json.stream(reply.json())
                .filter(release -> release.has("tag_name") && !isDraft(release))
                .toList();
        if (releases.isEmpty() && !reply.hasNext()) {
            throw new WebContextException(
                    Reason.EMPTY, "There are no releases here; look for a changelog in the repository");
        }
        Document document = new Document("Releases of " + address.repository());
        for (JsonNode release : releases) {
            document.heading(2, name(release));
            notes(document, release);
        }
        if (reply.hasNext()) {
            document.omit(
                    "releases",
                    "Older ones are at https://github.com/" + address.repository() + "/releases?page=" + (number + 1));
        }
        return document.toPage(address.page());
    }

    private static void notes(Document document, JsonNode release) {
        document.facts(
                "Tag: " + Json.text(release.path("tag_name"))
                        + (release.path("prerelease").asBoolean() ? " (pre-release)" : ""),
                "Published by: " + Comments.byline(release));
        document.quote(Json.text(release.path("body")));
    }

    private static String asset(JsonNode asset) {
        String text = Json.text(asset.path("name")) + " (" + asset.path("size").asLong() + " bytes)";
        return Urls.parse(Json.text(asset.path("browser_download_url")))
                .map(url -> MarkdownText.link(text, url))
                .orElseGet(() -> MarkdownText.escape(text));
    }

    private static String name(JsonNode release) {
        return Json.firstText(release, "/name", "/tag_name");
    }

    private static boolean isDraft(JsonNode release) {
        return release.path("draft").asBoolean();
    }
}

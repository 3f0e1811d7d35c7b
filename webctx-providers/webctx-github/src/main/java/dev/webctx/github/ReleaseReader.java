package dev.webctx.github;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.webctx.api.Page;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.json.Json;
import dev.webctx.kit.markdown.MarkdownText;
import dev.webctx.kit.url.PercentEncoding;
import dev.webctx.kit.url.Urls;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads releases. Drafts are left out: a public repository shows them to a token that may push to it. */
final class ReleaseReader {
    /** As many as github.com shows, so that {@code ?page=2} means the same here. */
    private static final int PER_PAGE = 10;

    private static final Pattern PAGE = Pattern.compile("(?:^|&)page=(\\d{1,6})");

    private ReleaseReader() {}

    static Page one(GitHubUrl target, RestClient api) {
        String path = target.path().equals("latest")
                ? "/releases/latest"
                : "/releases/tags/" + PercentEncoding.encode(target.path().substring("tag/".length()));
        JsonNode release = RestClient.having("tag_name", api.get(path));
        if (isDraft(release)) {
            throw api.notFound();
        }
        PageWriter writer = new PageWriter(name(release) + " (" + target.repository() + ")");
        notes(writer, release);
        List<String> assets =
                Json.stream(release.path("assets")).map(ReleaseReader::asset).toList();
        writer.section("Assets", assets);
        writer.list(assets);
        return writer.toPage(target.withoutFragment());
    }

    static Page list(GitHubUrl target, RestClient api) {
        Matcher asked = PAGE.matcher(requireNonNullElse(target.url().getRawQuery(), ""));
        int number = asked.find() ? Integer.parseInt(asked.group(1)) : 1;
        RestClient.Reply reply = api.page("/releases?per_page=" + PER_PAGE + "&page=" + number);
        List<JsonNode> releases = Json.stream(reply.json())
                .filter(release -> release.has("tag_name") && !isDraft(release))
                .toList();
        if (releases.isEmpty() && !reply.hasNext()) {
            throw new WebContextException(
                    Reason.EMPTY, "There are no releases here; look for a changelog in the repository");
        }
        PageWriter writer = new PageWriter("Releases of " + target.repository());
        for (JsonNode release : releases) {
            writer.heading(2, name(release));
            notes(writer, release);
        }
        if (reply.hasNext()) {
            writer.omit(
                    "releases",
                    "Older ones are at https://github.com/" + target.repository() + "/releases?page=" + (number + 1));
        }
        return writer.toPage(target.withoutFragment());
    }

    private static void notes(PageWriter writer, JsonNode release) {
        writer.facts(
                "Tag: " + Json.text(release.path("tag_name"))
                        + (release.path("prerelease").asBoolean() ? " (pre-release)" : ""),
                "Published by: " + CommentWriter.byline(release));
        writer.quote(Json.text(release.path("body")));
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

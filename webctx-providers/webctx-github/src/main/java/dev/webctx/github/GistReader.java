package dev.webctx.github;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.webctx.api.Page;
import dev.webctx.kit.format.SourceLanguages;
import dev.webctx.kit.json.Json;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a gist, or the one file or comment that a fragment picks. */
final class GistReader {
    private static final String COMMENT = "gistcomment-";
    private static final Pattern FILE = Pattern.compile("(file-.+?)(?:-(L\\d+(?:-L\\d+)?))?");

    private GistReader() {}

    static boolean picks(GitHubUrl target) {
        return target.commentId(COMMENT).isPresent()
                || FILE.matcher(target.fragment()).matches();
    }

    static Page read(GitHubUrl target, RestClient api) {
        JsonNode gist = api.get("/" + target.path());
        // A secret gist is open to whoever has its URL. Reading it without the token proves that.
        if (api.isPublicOnly() && !gist.path("public").asBoolean()) {
            return read(target, api.withoutPublicOnlyToken());
        }
        if (!gist.path("files").isObject()) {
            throw RestClient.unexpectedReply();
        }
        String id = target.segments().get(0);
        String description = Json.text(gist.path("description"));
        PageWriter writer = new PageWriter(description.isBlank() ? "Gist " + id : description);
        String comments = "/" + id + "/comments";
        Optional<String> commentId = target.commentId(COMMENT);
        if (commentId.isPresent()) {
            CommentWriter.comment(writer, 2, api.get(comments + "/" + commentId.get()), COMMENT);
            return writer.toPage(target.url());
        }
        writer.facts("Created by: " + CommentWriter.byline(gist));
        Matcher picked = FILE.matcher(target.fragment());
        for (Map.Entry<String, JsonNode> file : gist.path("files").properties()) {
            if (picked.matches() && picked.group(1).equals(fragment(file.getKey()))) {
                write(writer, file, requireNonNullElse(picked.group(2), ""));
                return writer.toPage(target.url());
            }
        }
        for (Map.Entry<String, JsonNode> file : gist.path("files").properties()) {
            write(writer, file, "");
        }
        if (gist.path("truncated").asBoolean()) {
            writer.omit("files", "GitHub lists only the first 300");
        }
        CommentWriter.conversation(
                writer, gist.path("comments").asInt() > 0 ? api.pages(comments) : PagedList.NONE, COMMENT);
        return writer.toPage(target.withoutFragment());
    }

    /** Writes the lines of a file that a fragment such as {@code L3-L7} picks, or else all of it. */
    private static void write(PageWriter writer, Map.Entry<String, JsonNode> entry, String linesFragment) {
        String name = entry.getKey();
        JsonNode file = entry.getValue();
        Optional<LineRange> lines = LineRange.parse(linesFragment);
        writer.heading(2, name, fragment(name));
        String content = Json.text(file.path("content"));
        if (Json.text(file.path("encoding")).equals("base64") || content.indexOf('\0') >= 0) {
            writer.facts("Content: binary");
        } else if (lines.isEmpty() && SourceLanguages.isMarkdown(name)) {
            writer.quote(content);
        } else {
            writer.source(SourceBlock.of(content, name, lines.orElse(LineRange.ALL), fragment(name) + "-"));
        }
        if (file.path("truncated").asBoolean()) {
            writer.omit("lines", "The whole file is at " + Json.text(file.path("raw_url")));
        }
    }

    private static String fragment(String fileName) {
        return "file-"
                + fileName.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\p{N}_]+", "-")
                        .replaceAll("^-|-$", "");
    }
}

package dev.webctx.github;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.webctx.api.Page;
import dev.webctx.common.json.Json;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a gist, or the one file or comment that a fragment picks. */
final class Gists {
    private static final String COMMENT = "gistcomment-";
    private static final Pattern FILE = Pattern.compile("(file-.+?)(?:-(L\\d+(?:-L\\d+)?))?");

    private Gists() {}

    static boolean picks(String fragment) {
        return picksComment(fragment) || FILE.matcher(fragment).matches();
    }

    static Page read(Address address, Api api) {
        JsonNode gist = api.get("/gists/" + address.path());
        // Whoever has a secret gist's URL can read it. To be sure of that, ask as anyone would.
        if (api.isGuarded() && !gist.path("public").asBoolean()) {
            return read(address, api.anonymous());
        }
        if (!gist.path("files").isObject()) {
            throw Api.unexpectedReply();
        }
        String id = address.segments().get(0);
        String description = Json.text(gist.path("description"));
        Document document = new Document(description.isBlank() ? "Gist " + id : description);
        String comments = "/gists/" + id + "/comments";
        if (picksComment(address.fragment())) {
            Comments.one(
                    document, 2, api.get(comments + "/" + address.fragment().substring(COMMENT.length())), COMMENT);
            return document.toPage(address.url());
        }
        document.facts("Created by: " + Comments.byline(gist));
        Matcher picked = FILE.matcher(address.fragment());
        for (Map.Entry<String, JsonNode> file : gist.path("files").properties()) {
            if (picked.matches() && picked.group(1).equals(fragment(file.getKey()))) {
                write(
                        document,
                        file.getKey(),
                        file.getValue(),
                        LineRange.parse(requireNonNullElse(picked.group(2), "")));
                return document.toPage(address.url());
            }
        }
        for (Map.Entry<String, JsonNode> file : gist.path("files").properties()) {
            write(document, file.getKey(), file.getValue(), Optional.empty());
        }
        if (gist.path("truncated").asBoolean()) {
            document.omit("files", "GitHub lists only the first 300");
        }
        Comments.conversation(document, gist.path("comments").asInt() > 0 ? api.pages(comments) : Pages.NONE, COMMENT);
        return document.toPage(address.page());
    }

    private static void write(Document document, String name, JsonNode file, Optional<LineRange> lines) {
        document.heading(2, name, fragment(name));
        String content = Json.text(file.path("content"));
        if (Json.text(file.path("encoding")).equals("base64") || content.indexOf('\0') >= 0) {
            document.facts("Content: binary");
        } else if (lines.isEmpty() && Languages.isMarkdown(name)) {
            document.quote(content);
        } else {
            document.source(SourceBlock.of(content, name, lines.orElse(LineRange.ALL), fragment(name) + "-"));
        }
        if (file.path("truncated").asBoolean()) {
            document.omit("lines", "The whole file is at " + Json.text(file.path("raw_url")));
        }
    }

    private static boolean picksComment(String fragment) {
        return fragment.matches(COMMENT + "\\d{1,19}");
    }

    private static String fragment(String fileName) {
        return "file-"
                + fileName.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\p{N}_]+", "-")
                        .replaceAll("^-|-$", "");
    }
}

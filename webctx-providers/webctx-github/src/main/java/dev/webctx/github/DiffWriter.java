package dev.webctx.github;

import com.fasterxml.jackson.databind.JsonNode;
import dev.webctx.api.Page;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.json.Json;
import dev.webctx.kit.text.Digests;
import java.util.List;
import java.util.regex.Pattern;

/** Writes the changed files of a pull request, a commit or a comparison. */
final class DiffWriter {
    /** Past this, files are still listed, but without their patches. */
    private static final int MAX_PATCH_CHARACTERS = 500_000;

    private static final Pattern FRAGMENT = Pattern.compile("diff-[0-9a-f]{64}(?:[LR]\\d+(?:-[LR]?\\d+)?)?");

    private DiffWriter() {}

    static boolean picks(String fragment) {
        return FRAGMENT.matcher(fragment).matches();
    }

    /** Returns the page of the one file that the URL's fragment picks. */
    static Page picked(GitHubUrl target, String changeName, List<JsonNode> files) {
        JsonNode file = files.stream()
                .filter(candidate -> target.fragment().startsWith(fragment(candidate)))
                .findFirst()
                .orElseThrow(() -> new WebContextException(
                        Reason.NOT_FOUND,
                        "No changed file that GitHub lists has this fragment; read the URL without it"));
        PageWriter writer = new PageWriter(Json.text(file.path("filename")) + " in " + changeName);
        write(writer, List.of(file));
        return writer.toPage(target.url());
    }

    static void write(PageWriter writer, List<JsonNode> files) {
        writer.section("Changed files", files);
        int charactersLeft = MAX_PATCH_CHARACTERS;
        boolean whole = true;
        for (JsonNode file : files) {
            writer.heading(3, summary(file), fragment(file));
            String patch = Json.text(file.path("patch"));
            if (patch.length() <= charactersLeft) {
                writer.code(patch, "diff");
                charactersLeft -= patch.length();
            } else {
                whole = false;
            }
            // A binary file has no patch either, but then no lines are counted.
            whole &= !patch.isEmpty()
                    || file.path("additions").asInt() + file.path("deletions").asInt() == 0;
        }
        if (!whole) {
            writer.omit("patches", "They are too large; read those files themselves");
        }
    }

    private static String summary(JsonNode file) {
        String before = Json.text(file.path("previous_filename"));
        return Json.text(file.path("filename")) + " (" + Json.text(file.path("status"))
                + (before.isEmpty() ? "" : " from " + before) + ", +"
                + file.path("additions").asInt() + " -" + file.path("deletions").asInt() + ")";
    }

    private static String fragment(JsonNode file) {
        return "diff-" + Digests.sha256(Json.text(file.path("filename")));
    }
}

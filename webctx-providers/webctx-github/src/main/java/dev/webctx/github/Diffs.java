package dev.webctx.github;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.webctx.api.Page;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.common.json.Json;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;

/** Writes the changed files of a pull request, a commit or a comparison. */
final class Diffs {
    /** Past this, files are still listed, but without their patches. */
    private static final int MAX_PATCH_CHARACTERS = 500_000;

    private static final Pattern FRAGMENT = Pattern.compile("diff-[0-9a-f]{64}(?:[LR]\\d+(?:-[LR]?\\d+)?)?");

    private Diffs() {}

    static boolean picks(String fragment) {
        return FRAGMENT.matcher(fragment).matches();
    }

    /** Returns the page of the one file that the address's fragment picks. */
    static Page picked(Address address, String changeName, List<JsonNode> files) {
        JsonNode file = files.stream()
                .filter(candidate -> address.fragment().startsWith(fragment(candidate)))
                .findFirst()
                .orElseThrow(() -> new WebContextException(
                        Reason.NOT_FOUND,
                        "No changed file that GitHub lists has this fragment; read the URL without it"));
        Document document = new Document(Json.text(file.path("filename")) + " in " + changeName);
        write(document, List.of(file));
        return document.toPage(address.url());
    }

    static void write(Document document, List<JsonNode> files) {
        if (!files.isEmpty()) {
            document.heading(2, "Changed files");
        }
        int room = MAX_PATCH_CHARACTERS;
        boolean whole = true;
        for (JsonNode file : files) {
            document.heading(3, summary(file), fragment(file));
            String patch = Json.text(file.path("patch"));
            if (patch.length() <= room) {
                document.code(patch, "diff");
                room -= patch.length();
            } else {
                whole = false;
            }
            // A binary file has no patch either, but then no lines are counted.
            whole &= !patch.isEmpty()
                    || file.path("additions").asInt() + file.path("deletions").asInt() == 0;
        }
        if (!whole) {
            document.omit("patches", "They are too large; read those files themselves");
        }
    }

    private static String summary(JsonNode file) {
        String before = Json.text(file.path("previous_filename"));
        return Json.text(file.path("filename")) + " (" + Json.text(file.path("status"))
                + (before.isEmpty() ? "" : " from " + before) + ", +"
                + file.path("additions").asInt() + " -" + file.path("deletions").asInt() + ")";
    }

    private static String fragment(JsonNode file) {
        try {
            byte[] path = Json.text(file.path("filename")).getBytes(UTF_8);
            return "diff-"
                    + HexFormat.of()
                            .formatHex(MessageDigest.getInstance("SHA-256").digest(path));
        } catch (NoSuchAlgorithmException absent) {
            throw new IllegalStateException("Every JDK has SHA-256", absent);
        }
    }
}

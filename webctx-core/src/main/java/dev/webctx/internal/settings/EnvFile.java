package dev.webctx.internal.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads {@code .env.local} as people write it: with {@code export}, quotes, comments, CRLF and a byte order mark. */
final class EnvFile {
    private static final System.Logger LOG = System.getLogger(EnvFile.class.getName());
    private static final int MAX_BYTES = 1024 * 1024;
    private static final Pattern ASSIGNMENT = Pattern.compile("[\\uFEFF\\h]*+(?:export\\h++)?(\\w++)\\h*+=\\h*+(.*)");
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*+)\"|'([^']*+)'|`([^`]*+)`|[“‘]([^”’]*+)[”’]");
    private static final Pattern COMMENT = Pattern.compile("(?:^|\\h)#");

    private EnvFile() {}

    /** Returns the file's variables, or none if there is no such file. Of two assignments the later counts. */
    static Map<String, String> read(Path file) {
        if (!Files.isRegularFile(file)) {
            return Map.of();
        }
        try (InputStream in = Files.newInputStream(file)) {
            String text = new String(in.readNBytes(MAX_BYTES), UTF_8);
            if (text.indexOf('\0') >= 0) {
                LOG.log(System.Logger.Level.WARNING, "{0} is not UTF-8 and is ignored; save it as UTF-8", file);
                return Map.of();
            }
            return text.lines()
                    .map(ASSIGNMENT::matcher)
                    .filter(Matcher::matches)
                    .collect(toMap(line -> line.group(1), line -> value(line.group(2)), (earlier, later) -> later));
        } catch (IOException unreadable) {
            LOG.log(System.Logger.Level.WARNING, "{0} cannot be read and is ignored; check its permissions", file);
            return Map.of();
        }
    }

    private static String value(String written) {
        Matcher quoted = QUOTED.matcher(written);
        return quoted.lookingAt() ? written.substring(1, quoted.end() - 1) : COMMENT.split(written, 2)[0].strip();
    }
}

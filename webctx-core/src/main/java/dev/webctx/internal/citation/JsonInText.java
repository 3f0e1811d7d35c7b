package dev.webctx.internal.citation;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds JSON as models write it: in a code fence or amid prose, after their thinking, and with small slips. */
final class JsonInText {
    private static final int MAX_TRIES = 100;
    private static final Pattern THINKING = Pattern.compile("\\s*+<(think|thinking|thought|reasoning)>");
    // A list after "claims": is what is left of an answer that cannot be read whole, and lacks its limitations.
    private static final Pattern JSON_START =
            Pattern.compile("(?:\\[(?<!claims[\"']\\s{0,9}:\\s{0,40}\\[)\\s*+)?\\{\\s*+(?:[\"']|\\w++\\s*+:|//)");
    private static final ObjectMapper LENIENT = JsonMapper.builder()
            .enable(
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES,
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS,
                    JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER)
            .build();

    private JsonInText() {}

    /** Returns the outermost objects, and lists of objects, in their order. */
    static List<JsonNode> values(String reply) {
        char[] text = reply.toCharArray();
        Matcher start = JSON_START.matcher(reply);
        List<JsonNode> values = new ArrayList<>();
        int from = endOfThinking(reply);
        for (int tries = 0; tries < MAX_TRIES && from >= 0 && start.find(from); tries++) {
            try (JsonParser parser = LENIENT.createParser(text, start.start(), text.length - start.start())) {
                values.add(LENIENT.readTree(parser));
                from = start.start() + (int) parser.currentLocation().getCharOffset();
            } catch (IOException notJson) {
                from = start.start() + 1;
            }
        }
        return values;
    }

    /** Some models open their reply with their thinking in a tag. Returns where it ends, or -1 if it has not ended. */
    static int endOfThinking(CharSequence reply) {
        Matcher opening = THINKING.matcher(reply);
        if (!opening.lookingAt()) {
            return 0;
        }
        Matcher closing = Pattern.compile("</" + opening.group(1) + ">").matcher(reply);
        return closing.find() ? closing.end() : -1;
    }
}

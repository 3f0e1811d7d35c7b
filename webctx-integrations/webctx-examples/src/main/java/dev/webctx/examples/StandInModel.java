package dev.webctx.examples;

import static java.util.Comparator.comparing;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.tools.WebTools;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A script that stands in for a language model, so that the quick start needs no key. It calls the tools in JSON as a
 * model would, and quotes the sentence that shares most words with the question. It also makes up two claims, for the
 * check to stop, and drops them when it is told.
 */
final class StandInModel {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Pattern SENTENCE_END = Pattern.compile("(?<=[.!?])\\s+|(?<=[。！？])|\\n\\n");
    private static final Pattern NOT_PROSE = Pattern.compile("(?ms)^```.*?^```|^[#|][^\\n]*|\\[…]");
    private static final int LONGEST_QUOTE = 400;

    private final WebTools tools;
    private final PrintStream log;

    StandInModel(WebTools tools, PrintStream log) {
        this.tools = tools;
        this.log = log;
    }

    /** Returns an answer in the form that {@link WebTools#instructions()} asks for. */
    String answer(String question, String site) {
        JsonNode found = call("search", "query", question);
        // Hits from an index come with their passages, and need no read.
        JsonNode page = found.path("sources").isEmpty()
                ? call("read", "url", found.at("/candidates/0/url").asText(site))
                : found.at("/sources/0");

        ObjectNode answer = JSON.createObjectNode();
        ArrayNode claims = answer.putArray("claims");
        String id = page.path("id").asText();
        bestSentence(page.path("markdown").asText(), question)
                .ifPresent(sentence -> claims.add(claim(sentence, id, sentence)));
        claims.add(claim("Nothing can ever go wrong.", id, "it is guaranteed that nothing can ever go wrong"));
        claims.add(claim("Penguins deliver telegrams overnight.", id, ""));
        return answer.toString();
    }

    /** Returns an answer without the claims that the check's feedback names. */
    static String mend(String draft, String feedback) {
        ObjectNode answer = JSON.createObjectNode();
        ArrayNode kept = answer.putArray("claims");
        for (JsonNode claim : parse(draft).path("claims")) {
            if (!feedback.contains(claim.path("text").asText())) {
                kept.add(claim);
            }
        }
        return answer.toString();
    }

    static String replyToThanks() {
        return JSON.createObjectNode().put("remark", "You are welcome!").toString();
    }

    private JsonNode call(String tool, String argument, String value) {
        String arguments = JSON.createObjectNode().put(argument, value).toString();
        JsonNode reply = parse(tools.call(tool, arguments));
        log.println(tool + " " + arguments + "\n  " + reply.path("status").asText() + "; budget left: "
                + reply.path("budget"));
        return reply;
    }

    private static JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (JsonProcessingException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static ObjectNode claim(String text, String sourceId, String quote) {
        ObjectNode claim = JSON.createObjectNode().put("text", text).put("quote", quote);
        claim.putArray("sourceIds").add(sourceId);
        return claim;
    }

    private static Optional<String> bestSentence(String markdown, String question) {
        return SENTENCE_END
                .splitAsStream(NOT_PROSE.matcher(markdown).replaceAll("\n\n"))
                .map(String::strip)
                .filter(sentence -> !sentence.isEmpty() && sentence.length() <= LONGEST_QUOTE)
                .max(comparing(sentence -> overlap(sentence.toLowerCase(Locale.ROOT), question)));
    }

    /** Long words count for more, since they tend to be the rare ones. */
    private static int overlap(String sentence, String question) {
        return Stream.of(question.toLowerCase(Locale.ROOT).split("[^\\p{L}\\p{N}]+"))
                .filter(sentence::contains)
                .mapToInt(word -> word.length() * word.length())
                .sum();
    }
}

package dev.webctx.internal.citation;

import com.fasterxml.jackson.databind.JsonNode;
import dev.webctx.kit.json.Json;
import dev.webctx.kit.text.Texts;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** An answer as the model wrote it, before any check. Its remark may be empty. */
record ParsedAnswer(List<ParsedAnswer.Statement> claims, List<String> limitations, String remark) {
    record Statement(String text, List<String> sourceIds, String quote) {}

    /** Finds the JSON wherever it stands. Of several the last counts, since models think aloud before they answer. */
    static Optional<ParsedAnswer> parse(String answer) {
        return JsonInText.values(answer).stream()
                .flatMap(json -> of(json).stream())
                .reduce((earlier, later) -> later);
    }

    /** Reads one object of an answer that is not complete yet, if it is a claim. */
    static Optional<Statement> claim(String object) {
        return JsonInText.values(object).stream()
                .filter(json -> json.has("text"))
                .map(ParsedAnswer::statement)
                .findFirst();
    }

    private static Optional<ParsedAnswer> of(JsonNode json) {
        if (json.path(0).has("text")) {
            return Optional.of(new ParsedAnswer(statements(json), List.of(), ""));
        }
        boolean outermost = json.has("claims") || json.has("limitations") || json.has("remark");
        return Optional.ofNullable(outermost ? json : json.findParent("claims"))
                .map(found -> new ParsedAnswer(
                        statements(found.path("claims")),
                        texts(found.path("limitations")),
                        String.join(" ", texts(found.path("remark")))));
    }

    /** A single value stands for a list of one, and null for none. */
    private static List<Statement> statements(JsonNode claims) {
        return (claims.isArray() ? Json.stream(claims) : Stream.of(claims))
                .filter(claim -> !claim.isNull() && !claim.isMissingNode())
                .map(ParsedAnswer::statement)
                .toList();
    }

    private static Statement statement(JsonNode claim) {
        return new Statement(
                text(claim.isObject() ? claim.path("text") : claim), ids(claim), quote(claim.path("quote")));
    }

    /** Keeps the line breaks, on which code blocks and lists depend. */
    private static String text(JsonNode text) {
        String lines =
                Texts.withoutControls(Json.text(text).replaceAll("\\R", "\n")).strip();
        return Texts.oneLine(lines).isEmpty() ? "" : lines;
    }

    /** A quote of the wrong type is still a quote, and must not pass as none. */
    private static String quote(JsonNode quote) {
        JsonNode only = quote.isArray() && quote.size() == 1 ? quote.get(0) : quote;
        return (only.isEmpty() ? Json.text(only) : only.toString()).strip();
    }

    private static List<String> ids(JsonNode claim) {
        return Stream.of("sourceIds", "source_ids", "sourceId", "sources")
                .flatMap(field -> texts(claim.path(field)).stream())
                .flatMap(ids -> Stream.of(ids.toLowerCase(Locale.ROOT).split("[\\s,\\[\\]]+")))
                .filter(id -> !id.isEmpty())
                .distinct()
                .toList();
    }

    private static List<String> texts(JsonNode list) {
        return Json.texts(list).stream()
                .map(Texts::oneLine)
                .filter(text -> !text.isEmpty())
                .toList();
    }
}

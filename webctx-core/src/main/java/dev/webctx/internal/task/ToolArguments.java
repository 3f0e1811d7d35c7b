package dev.webctx.internal.task;

import com.fasterxml.jackson.databind.JsonNode;
import dev.webctx.kit.json.Json;
import dev.webctx.kit.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A tool's arguments as a model wrote them. Null stands for a missing one, and unknown ones are ignored with a note. */
final class ToolArguments {
    private static final int MAX_LENGTH = 200_000;

    private final JsonNode json;

    ToolArguments(String written) {
        if (written.length() > MAX_LENGTH) {
            throw ToolFailure.invalid("The arguments are longer than " + MAX_LENGTH + " characters");
        }
        json = written.isBlank() ? Json.object() : Json.parse(written);
        if (!json.isObject()) {
            throw ToolFailure.invalid("The arguments are not a JSON object; send one that fits the tool's schema");
        }
    }

    String required(String name) {
        if (!json.hasNonNull(name)) {
            throw ToolFailure.invalid("The argument \"" + name + "\" is missing");
        }
        return optional(name);
    }

    String optional(String name) {
        if (json.hasNonNull(name) && !json.get(name).isTextual()) {
            throw ToolFailure.invalid("The argument \"" + name + "\" must be a string");
        }
        return Json.text(json.path(name));
    }

    /** Models also send a number as a string. */
    int positiveNumber(String name, int ifMissing) {
        if (!json.hasNonNull(name)) {
            return ifMissing;
        }
        double number = json.get(name).isBoolean() ? 0 : json.get(name).asDouble();
        if (!(number >= 1)) {
            throw ToolFailure.invalid("The argument \"" + name + "\" must be a positive number");
        }
        return (int) number;
    }

    /** Returns a list's texts, or a lone one. Anything else in it counts as blank, since it must not fail the call. */
    List<String> texts(String name) {
        JsonNode given = json.path(name);
        // Some clients send a list as the string of its JSON.
        JsonNode parsed = Json.text(given).startsWith("[") ? Json.parse(given.asText()) : given;
        if (!parsed.isArray()) {
            return json.hasNonNull(name) ? List.of(Json.text(given)) : List.of();
        }
        return Json.stream(parsed)
                .map(item -> item.isBoolean() ? "" : Json.text(item))
                .toList();
    }

    /** Returns a note on the arguments that are none of the known ones, or the empty string. */
    String noteOnUnknown(String... known) {
        List<String> unknown = new ArrayList<>();
        json.fieldNames().forEachRemaining(unknown::add);
        unknown.removeAll(Set.of(known));
        return unknown.isEmpty()
                ? ""
                : "Ignored, since this tool takes only " + String.join(", ", known) + ": "
                        + Texts.shortLine(String.join(", ", unknown), 200);
    }

    void requireListIfGiven(String name) {
        if (json.hasNonNull(name) && !json.get(name).isArray()) {
            throw ToolFailure.invalid("The argument \"" + name + "\" must be an array");
        }
    }
}

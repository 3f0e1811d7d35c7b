package dev.webctx.internal.task;

import com.fasterxml.jackson.databind.JsonNode;
import dev.webctx.common.json.Json;

/** A tool's arguments as a model wrote them. Null stands for a missing one, and unknown ones are ignored. */
final class Arguments {
    private static final int MAX_LENGTH = 200_000;

    private final JsonNode json;

    Arguments(String written) {
        if (written.length() > MAX_LENGTH) {
            throw Refusal.invalid("The arguments are longer than " + MAX_LENGTH + " characters");
        }
        json = written.isBlank() ? Json.object() : Json.parse(written);
        if (!json.isObject()) {
            throw Refusal.invalid("The arguments are not a JSON object; send one that fits the tool's schema");
        }
    }

    String required(String name) {
        if (!json.hasNonNull(name)) {
            throw Refusal.invalid("The argument \"" + name + "\" is missing");
        }
        return optional(name);
    }

    String optional(String name) {
        if (json.hasNonNull(name) && !json.get(name).isTextual()) {
            throw Refusal.invalid("The argument \"" + name + "\" must be a string");
        }
        return Json.text(json.path(name));
    }

    void requireListIfGiven(String name) {
        if (json.hasNonNull(name) && !json.get(name).isArray()) {
            throw Refusal.invalid("The argument \"" + name + "\" must be an array");
        }
    }
}

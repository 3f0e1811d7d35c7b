package dev.webctx.html.internal.text;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.webctx.kit.json.Json;
import dev.webctx.kit.markdown.MarkdownWriter;
import dev.webctx.kit.markdown.MarkdownWriter.Style;
import dev.webctx.kit.text.Words;
import dev.webctx.kit.url.PercentEncoding;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes the values of an OpenAPI document as items of a list: each with its type, its limits and its own fields. */
final class OpenApiSchemas {
    private static final int MAX_DEPTH = 12;
    private static final int MAX_REFERENCES_FOLLOWED = 8;
    private static final List<String> ALTERNATIVES = List.of("allOf", "oneOf", "anyOf");
    private static final List<String> FLAGS = List.of("deprecated", "nullable", "readOnly", "writeOnly");
    private static final List<String> LIMITS = Words.split("""
            format default const enum minimum maximum minLength maxLength minItems maxItems pattern example""");

    private final JsonNode api;
    private final MarkdownWriter out;
    private final Runnable checkDeadline;

    OpenApiSchemas(JsonNode api, MarkdownWriter out, Runnable checkDeadline) {
        this.api = api;
        this.out = out;
        this.checkDeadline = checkDeadline;
    }

    /** Returns what a reference within the file leads to, or else the node itself. No other file is fetched. */
    JsonNode resolve(JsonNode node) {
        JsonNode resolved = node;
        for (int followed = 0; followed < MAX_REFERENCES_FOLLOWED; followed++) {
            String reference = Json.text(resolved.path("$ref"));
            if (!reference.startsWith("#/")) {
                break;
            }
            JsonNode target = api.at(PercentEncoding.decode(reference.substring(1)));
            resolved = target.isMissingNode() ? resolved : target;
        }
        return resolved;
    }

    /** Writes a value with the facts that come before its type, and the description that its owner gives it. */
    void writeValue(String name, List<String> facts, JsonNode schema, String description) {
        writeValue(name, facts, schema, description, 0);
    }

    /** Writes the fields of a schema. Those of a schema that it only names stand in that one's own section. */
    void writeFields(JsonNode schema) {
        writeFields(schema, 0);
    }

    /** Returns a plain value as it is, and any other as JSON. */
    static String textOf(JsonNode value) {
        return value.isValueNode() ? value.asText() : value.toString();
    }

    /** Returns the type and the limits, such as {@code array of Pet} and {@code maxItems: 20}. */
    List<String> factsOf(JsonNode schema) {
        List<String> facts = new ArrayList<>(List.of(typeOf(schema, 0)));
        FLAGS.stream().filter(flag -> schema.path(flag).asBoolean()).forEach(facts::add);
        for (JsonNode limited : List.of(schema, schema.path("items"))) {
            for (String limit : LIMITS) {
                JsonNode value = limited.path(limit);
                if (!value.isMissingNode()) {
                    facts.add(limit + ": " + textOf(value));
                }
            }
        }
        facts.remove("");
        return facts;
    }

    private void writeValue(String name, List<String> facts, JsonNode schema, String description, int depth) {
        checkDeadline.run();
        List<String> all = new ArrayList<>(facts);
        all.addAll(factsOf(schema));
        String text = description.isBlank() ? Json.firstText(schema, "/description", "/title") : description;
        out.openBulletItem().openSpan(Style.CODE).text(name).closeSpan();
        out.text(all.isEmpty() ? "" : " (" + String.join(", ", all) + ")");
        out.text(text.isBlank() ? "" : ": " + text);
        writeFields(schema, depth + 1);
        out.closeBlock();
    }

    private void writeFields(JsonNode schema, int depth) {
        if (depth > MAX_DEPTH || !schema.isObject()) {
            return;
        }
        List<String> required = Json.texts(schema.path("required"));
        for (Map.Entry<String, JsonNode> field : schema.path("properties").properties()) {
            List<String> facts = required.contains(field.getKey()) ? List.of("required") : List.of();
            writeValue(field.getKey(), facts, field.getValue(), "", depth);
        }
        writeFields(schema.path("items"), depth + 1);
        writeFields(schema.path("additionalProperties"), depth + 1);
        ALTERNATIVES.forEach(kind -> schema.path(kind).forEach(part -> writeFields(part, depth + 1)));
    }

    private static String typeOf(JsonNode schema, int depth) {
        String reference = Json.text(schema.path("$ref"));
        if (!reference.isEmpty() || depth > MAX_DEPTH) {
            return reference.startsWith("#") ? reference.substring(reference.lastIndexOf('/') + 1) : reference;
        }
        if (schema.has("items")) {
            return "array of " + typeOf(schema.path("items"), depth + 1);
        }
        for (String kind : ALTERNATIVES) {
            if (schema.has(kind)) {
                return Json.stream(schema.path(kind))
                        .map(part -> typeOf(part, depth + 1))
                        .filter(type -> !type.isEmpty())
                        .distinct()
                        .collect(joining(kind.equals("allOf") ? " and " : " or "));
            }
        }
        return String.join(" or ", Json.texts(schema.path("type")));
    }
}

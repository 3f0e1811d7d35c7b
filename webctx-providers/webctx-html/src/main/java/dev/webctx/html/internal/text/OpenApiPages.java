package dev.webctx.html.internal.text;

import com.fasterxml.jackson.databind.JsonNode;
import dev.webctx.api.Page;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.json.BoundedJson;
import dev.webctx.kit.json.Json;
import dev.webctx.kit.markdown.MarkdownPages;
import dev.webctx.kit.markdown.MarkdownText;
import dev.webctx.kit.markdown.MarkdownWriter;
import dev.webctx.kit.markdown.MarkdownWriter.Style;
import java.net.URI;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Makes a page of an OpenAPI 3 or Swagger 2 file, with a section for each operation and each schema. */
public final class OpenApiPages {
    private static final Pattern VERSION_IN_JSON = Pattern.compile("\"(?:openapi|swagger)\"\\s*+:\\s*+\"?[23]\\.");
    private static final Pattern VERSION_IN_YAML =
            Pattern.compile("(?m)^[\"']?(?:openapi|swagger)[\"']? *+: *+[\"']?[23]\\.");
    private static final Set<String> METHODS =
            Set.of("get", "put", "post", "delete", "options", "head", "patch", "trace", "query");

    private final JsonNode api;
    private final Runnable checkDeadline;
    private final MarkdownWriter out = new MarkdownWriter();
    private final OpenApiSchemas schemas;

    private OpenApiPages(JsonNode api, Runnable checkDeadline) {
        this.api = api;
        this.checkDeadline = checkDeadline;
        this.schemas = new OpenApiSchemas(api, out, checkDeadline);
    }

    /** Returns the page, or nothing if the text is no such file, or is too large to be read as anything but text. */
    public static Optional<Page> of(URI url, String text, boolean json, Runnable checkDeadline) {
        boolean mentioned = text.contains("openapi") || text.contains("swagger");
        if (!mentioned
                || !(json ? VERSION_IN_JSON : VERSION_IN_YAML).matcher(text).find()) {
            return Optional.empty();
        }
        try {
            JsonNode api = json ? BoundedJson.parse(text) : BoundedYaml.parse(text, checkDeadline);
            return api.has("info") && (api.has("openapi") || api.has("swagger"))
                    ? Optional.of(new OpenApiPages(api, checkDeadline).write(url))
                    : Optional.empty();
        } catch (WebContextException failure) {
            if (failure.reason() != Reason.TOO_LARGE) {
                throw failure;
            }
            return Optional.empty();
        }
    }

    private Page write(URI url) {
        String title = Json.firstText(api, "/info/title");
        out.heading(1, title.isEmpty() ? "API" : title);
        writeFact("Version", List.of(Json.firstText(api, "/info/version")));
        writeServers(api);
        writeSecurity(api);
        writeDescription(api.path("info"));
        for (JsonNode tag : api.path("tags")) {
            if (tag.has("description")) {
                writeLabel(Json.text(tag.path("name")));
                writeDescription(tag);
            }
        }
        writeSecuritySchemes(
                api.has("swagger") ? api.path("securityDefinitions") : api.at("/components/securitySchemes"));
        api.path("paths").properties().forEach(path -> writePath(path.getKey(), path.getValue()));
        api.path("webhooks").properties().forEach(hook -> writePath("webhook " + hook.getKey(), hook.getValue()));
        JsonNode named = api.has("swagger") ? api.path("definitions") : api.at("/components/schemas");
        for (Map.Entry<String, JsonNode> schema : named.properties()) {
            out.heading(2, "Schema " + schema.getKey());
            writeFact("Type", schemas.factsOf(schema.getValue()));
            writeDescription(schema.getValue());
            schemas.writeFields(schema.getValue());
        }
        // The descriptions are markdown, whose links may be relative.
        return MarkdownPages.of(url, out.toPage(url).build().markdown(), checkDeadline);
    }

    private void writePath(String path, JsonNode reference) {
        JsonNode item = schemas.resolve(reference);
        if (item.has("$ref")) {
            out.heading(2, path).paragraph("It is described in " + Json.text(item.path("$ref")) + ".");
        }
        for (Map.Entry<String, JsonNode> operation : item.properties()) {
            if (METHODS.contains(operation.getKey())) {
                writeOperation(operation.getKey().toUpperCase(Locale.ROOT) + " " + path, operation.getValue(), item);
            }
        }
    }

    private void writeOperation(String name, JsonNode operation, JsonNode pathItem) {
        checkDeadline.run();
        String summary = Json.firstText(operation, "/summary");
        out.heading(2, summary.isEmpty() ? name : name + ": " + summary);
        out.paragraph(operation.path("deprecated").asBoolean() ? "This operation is deprecated." : "");
        writeDescription(pathItem);
        writeDescription(operation);
        writeFact("Operation", List.of(Json.text(operation.path("operationId"))));
        writeFact("Tags", Json.texts(operation.path("tags")));
        writeServers(operation.has("servers") ? operation : pathItem);
        writeSecurity(operation);
        writeParameters(operation, pathItem);
        if (operation.has("requestBody")) {
            JsonNode body = schemas.resolve(operation.path("requestBody"));
            writeLabel(body.path("required").asBoolean() ? "Request body, required" : "Request body");
            writeDescription(body);
            writeContent(body, true);
        }
        writeResponses(operation.path("responses"));
        for (JsonNode sample : operation.path(operation.has("x-codeSamples") ? "x-codeSamples" : "x-code-samples")) {
            out.codeBlock(
                    Json.text(sample.path("source")),
                    Json.text(sample.path("lang")).toLowerCase(Locale.ROOT));
        }
    }

    /** An operation has the parameters of its path, unless it declares them again. */
    private void writeParameters(JsonNode operation, JsonNode pathItem) {
        Map<String, JsonNode> parameters = new LinkedHashMap<>();
        for (JsonNode owner : List.of(pathItem, operation)) {
            Json.stream(owner.path("parameters"))
                    .map(schemas::resolve)
                    .forEach(each -> parameters.put(
                            each.path("in").asText() + " " + Json.firstText(each, "/name", "/$ref"), each));
        }
        writeLabel(parameters.isEmpty() ? "" : "Parameters");
        parameters.values().forEach(each -> writeParameter(Json.firstText(each, "/name", "/$ref"), each));
    }

    private void writeParameter(String name, JsonNode parameter) {
        List<String> facts = new ArrayList<>();
        facts.add("in " + parameter.path("in").asText("header"));
        List.of("required", "deprecated").stream()
                .filter(flag -> parameter.path(flag).asBoolean())
                .forEach(facts::add);
        // Swagger 2 has the type in the parameter itself.
        JsonNode schema = parameter.has("schema") ? schemas.resolve(parameter.path("schema")) : parameter;
        schemas.writeValue(name, facts, schema, Json.text(parameter.path("description")));
    }

    private void writeResponses(JsonNode responses) {
        writeLabel(responses.isEmpty() ? "" : "Responses");
        for (Map.Entry<String, JsonNode> status : responses.properties()) {
            JsonNode response = schemas.resolve(status.getValue());
            out.openBulletItem().openSpan(Style.CODE).text(status.getKey()).closeSpan();
            out.text(": " + Json.firstText(response, "/description", "/$ref"));
            if (response.has("schema")) {
                schemas.writeValue("body", List.of(), response.path("schema"), "");
            }
            writeContent(response, false);
            response.path("headers")
                    .properties()
                    .forEach(header -> writeParameter(header.getKey(), schemas.resolve(header.getValue())));
            out.closeBlock();
        }
    }

    /** What a caller must send stands in the operation itself, once. What comes back is mostly shared, and only named. */
    private void writeContent(JsonNode message, boolean expands) {
        JsonNode previous = null;
        for (Map.Entry<String, JsonNode> content : message.path("content").properties()) {
            JsonNode schema = content.getValue().path("schema");
            boolean expanded = expands && schema.has("$ref") && !schema.equals(previous);
            schemas.writeValue(
                    content.getKey(),
                    expanded ? schemas.factsOf(schema) : List.of(),
                    expanded ? schemas.resolve(schema) : schema,
                    "");
            previous = schema;
            writeExample(content.getValue().path("example"));
            content.getValue()
                    .path("examples")
                    .forEach(example -> writeExample(schemas.resolve(example).path("value")));
        }
    }

    private void writeExample(JsonNode example) {
        if (!example.isMissingNode()) {
            out.codeBlock(OpenApiSchemas.textOf(example), example.isValueNode() ? "" : "json");
        }
    }

    private void writeServers(JsonNode owner) {
        List<String> servers = new ArrayList<>(Json.stream(owner.path("servers"))
                .map(server -> Json.text(server.path("url")))
                .toList());
        servers.add(Json.text(owner.path("host")) + Json.text(owner.path("basePath")));
        writeFact("Servers", servers);
    }

    private void writeSecurity(JsonNode owner) {
        List<String> ways = new ArrayList<>();
        for (JsonNode requirement : owner.path("security")) {
            List<String> schemes = requirement.properties().stream()
                    .map(scheme -> scheme.getKey()
                            + (scheme.getValue().isEmpty()
                                    ? ""
                                    : " (" + String.join(", ", Json.texts(scheme.getValue())) + ")"))
                    .toList();
            ways.add(schemes.isEmpty() ? "none" : String.join(" and ", schemes));
        }
        writeFact(
                "Authentication",
                List.of(owner.has("security") && ways.isEmpty() ? "none" : String.join(" or ", ways)));
    }

    private void writeSecuritySchemes(JsonNode schemes) {
        for (Map.Entry<String, JsonNode> named : schemes.properties()) {
            JsonNode scheme = schemas.resolve(named.getValue());
            out.heading(2, "Authentication by " + named.getKey());
            writeDescription(scheme);
            for (Map.Entry<String, JsonNode> field : scheme.properties()) {
                JsonNode value = field.getValue();
                if (!field.getKey().equals("description")) {
                    writeFact(field.getKey(), List.of(OpenApiSchemas.textOf(value)));
                }
            }
        }
    }

    private void writeDescription(JsonNode owner) {
        String description = Json.text(owner.path("description")).strip();
        if (!description.isEmpty()) {
            out.markdown(MarkdownText.closeFence(description));
        }
    }

    private void writeLabel(String label) {
        out.openSpan(Style.BOLD).text(label).closeSpan().endParagraph();
    }

    private void writeFact(String name, List<String> values) {
        List<String> given = values.stream().filter(value -> !value.isBlank()).toList();
        out.paragraph(given.isEmpty() ? "" : name + ": " + String.join(", ", given));
    }
}

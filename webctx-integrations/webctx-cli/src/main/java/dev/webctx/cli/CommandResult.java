package dev.webctx.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.json.Json;
import dev.webctx.kit.text.Texts;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a command prints for one query or URL, and whether that one failed. Only the form that the user asked for is made.
 *
 * @param warnings for standard error. JSON holds them itself, and so has them repeated only for a failure
 */
record CommandResult(Supplier<ObjectNode> json, Supplier<String> text, List<String> warnings, boolean failed) {

    static CommandResult failure(String subject, WebContextException failure, Supplier<ObjectNode> json) {
        return new CommandResult(json, () -> "", List.of(warning(subject, failure)), true);
    }

    static String warning(String subject, WebContextException failure) {
        return Texts.abbreviate(subject, 200) + ": " + failure.reason().code() + ": " + failure.getMessage();
    }

    /** Starts the JSON for a URL. */
    static ObjectNode line(String url, @Nullable WebContextException failure) {
        return Json.object()
                .put("url", url)
                .put("status", failure == null ? "ok" : failure.reason().code());
    }

    /** Prints it, and returns its exit status. */
    int printTo(StandardStreams streams, boolean asJson) {
        streams.progress("");
        if (failed || !asJson) {
            warnings.forEach(streams::warn);
        }
        streams.print(asJson ? jsonLine() : text.get());
        return failed ? 1 : 0;
    }

    /** The node's {@code toString()} would set up an {@code ObjectMapper}, which is slow to load. */
    private String jsonLine() {
        StringWriter line = new StringWriter();
        try (JsonParser tokens = json.get().traverse();
                JsonGenerator writer = new JsonFactory().createGenerator(line)) {
            tokens.nextToken();
            writer.copyCurrentStructure(tokens);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return line + "\n";
    }
}

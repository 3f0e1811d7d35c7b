package dev.webctx.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.api.WebContextException;
import dev.webctx.common.text.Texts;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;

/**
 * What one query or URL came to.
 *
 * @param output for standard output
 * @param warnings for standard error
 */
record Outcome(String output, List<String> warnings, boolean failed) {
    static Outcome json(ObjectNode line, List<String> warnings, boolean failed) {
        // The node's toString() would set up an ObjectMapper, which is slow to load.
        StringWriter text = new StringWriter();
        try (JsonParser tokens = line.traverse();
                JsonGenerator writer = new JsonFactory().createGenerator(text)) {
            tokens.nextToken();
            writer.copyCurrentStructure(tokens);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return new Outcome(text + "\n", warnings, failed);
    }

    static String warning(String subject, WebContextException failure) {
        return Texts.abbreviate(subject, 200) + ": " + failure.reason().code() + ": " + failure.getMessage();
    }

    /** Prints it, and returns its exit status. */
    int printTo(Terminal terminal) {
        terminal.progress("");
        warnings.forEach(terminal::warn);
        terminal.print(output);
        return failed ? 1 : 0;
    }
}

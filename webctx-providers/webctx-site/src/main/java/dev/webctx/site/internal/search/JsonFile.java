package dev.webctx.site.internal.search;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.spi.Call;
import java.io.IOException;
import java.net.URI;
import java.util.Map;
import java.util.function.Consumer;

/** JSON that is too large to hold as a tree, read one member at a time. If it is damaged, that is {@link Reason#UNSUPPORTED}. */
final class JsonFile {
    /** Past this, a single value is no part of a search index. It bounds the memory that one takes. */
    private static final int MAX_VALUE_LENGTH = 4 << 20;

    private static final int MAX_VALUE_TOKENS = 500_000;
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES) // Sphinx before 5.0
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(MAX_VALUE_LENGTH)
                    .maxNestingDepth(32)
                    .build())
            .build();

    private final URI url;
    private final byte[] bytes;
    private final int offset;
    private final Call call;
    private int tokensLeft;

    /** Takes a member of an object with its name, or of an array with the empty string. */
    interface MemberReader {
        void read(String name, JsonNode value);
    }

    JsonFile(URI url, byte[] bytes, int offset, Call call) {
        this.url = url;
        this.bytes = bytes;
        this.offset = offset;
        this.call = call;
    }

    /** Hands the members of the named fields to their readers, in one pass over the file. */
    void read(Map<String, MemberReader> readers) {
        try (JsonParser json = open()) {
            for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
                call.checkDeadline();
                MemberReader reader = readers.get(field);
                if (json.nextToken().isStructStart() && reader != null) {
                    members(json, reader);
                } else {
                    json.skipChildren();
                }
            }
        } catch (IOException malformed) {
            throw damaged(malformed);
        }
    }

    /** Hands each element of a file that is an array to the reader. */
    void readArray(Consumer<JsonNode> reader) {
        try (JsonParser json = open()) {
            members(json, (name, value) -> reader.accept(value));
        } catch (IOException malformed) {
            throw damaged(malformed);
        }
    }

    /** Returns a parser that is past the opening bracket, which {@link Manual#json} has seen. */
    private JsonParser open() throws IOException {
        JsonParser json = FACTORY.createParser(bytes, offset, bytes.length - offset);
        json.nextToken();
        return json;
    }

    private WebContextException damaged(IOException cause) {
        String message = "The search index " + url + " is damaged; map the site and read its pages instead";
        return new WebContextException(Reason.UNSUPPORTED, message, cause);
    }

    private void members(JsonParser json, MemberReader reader) throws IOException {
        while (!json.nextToken().isStructEnd()) {
            call.checkDeadline();
            String name = "";
            if (json.currentToken() == JsonToken.FIELD_NAME) {
                name = json.currentName();
                json.nextToken();
            }
            tokensLeft = MAX_VALUE_TOKENS;
            reader.read(name, value(json));
        }
    }

    /** Jackson's own trees have no bound on their size. */
    private JsonNode value(JsonParser json) throws IOException {
        if (--tokensLeft < 0) {
            throw new IOException("a value is too large");
        }
        if (json.currentToken() == JsonToken.START_ARRAY) {
            ArrayNode array = NODES.arrayNode();
            while (json.nextToken() != JsonToken.END_ARRAY) {
                array.add(value(json));
            }
            return array;
        }
        if (json.currentToken() == JsonToken.START_OBJECT) {
            ObjectNode object = NODES.objectNode();
            for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
                json.nextToken();
                object.set(name, value(json));
            }
            return object;
        }
        return switch (json.currentToken()) {
            case VALUE_STRING -> NODES.textNode(json.getText());
            case VALUE_NUMBER_INT -> NODES.numberNode(json.getIntValue());
            default -> NODES.nullNode();
        };
    }
}

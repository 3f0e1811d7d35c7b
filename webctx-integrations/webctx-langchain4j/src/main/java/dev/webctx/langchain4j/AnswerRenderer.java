package dev.webctx.langchain4j;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.common.json.Json;
import dev.webctx.tools.CheckedAnswer;
import dev.webctx.tools.Claim;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a checked answer in the form that a service's method can return. */
final class AnswerRenderer {
    private AnswerRenderer() {}

    static String render(CheckedAnswer answer, @Nullable Type returnType) {
        return holdsClaims(returnType) ? claims(answer) : answer.toMarkdown();
    }

    /** Looks through wrappers such as {@code Result} and {@code CompletableFuture}. */
    private static boolean holdsClaims(@Nullable Type type) {
        if (type instanceof ParameterizedType wrapper) {
            return holdsClaims(wrapper.getActualTypeArguments()[0]);
        }
        return type instanceof Class<?> named
                && (Stream.of(named.getDeclaredFields())
                                .anyMatch(field -> field.getName().equals("claims"))
                        || holdsClaims(named.getSuperclass()));
    }

    /** Writes every list, even an empty one, since a missing one would arrive as null. */
    private static String claims(CheckedAnswer answer) {
        ObjectNode json = Json.object();
        ArrayNode claims = json.putArray("claims");
        for (Claim claim : answer.accepted()) {
            ObjectNode written = claims.addObject().put("text", claim.text());
            ArrayNode ids = written.putArray("sourceIds");
            claim.citations().forEach(citation -> ids.add(citation.source().id()));
            claim.quote().ifPresent(quote -> written.put("quote", quote));
        }
        answer.limitations().forEach(json.putArray("limitations")::add);
        return json.toString();
    }
}

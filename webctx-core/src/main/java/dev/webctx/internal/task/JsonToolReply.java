package dev.webctx.internal.task;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.api.Reason;
import dev.webctx.api.SearchResult;
import dev.webctx.api.SiteLink;
import dev.webctx.kit.json.Json;
import dev.webctx.kit.text.Texts;
import dev.webctx.tools.Source;
import dev.webctx.tools.ToolReply;
import dev.webctx.tools.ToolStatus;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A tool's answer, for Java and as JSON. It is complete before anyone sees it, and does not change after. */
final class JsonToolReply implements ToolReply {
    private static final int TITLE_LENGTH = 200;
    private static final int SNIPPET_LENGTH = 300;

    private final ToolStatus status;
    private final ObjectNode json;
    private @Nullable Reason reason;
    private List<SearchResult> candidates = List.of();
    private @Nullable Source source;
    private final List<Source> sources = new ArrayList<>();
    private List<SiteLink> links = List.of();

    private JsonToolReply(ToolStatus status) {
        this.status = status;
        this.json = Json.object().put("status", status.code());
    }

    static JsonToolReply of(ToolFailure failure) {
        JsonToolReply reply = new JsonToolReply(failure.status);
        reply.reason = failure.reason;
        reply.reason().ifPresent(reason -> reply.json.put("reason", reason.code()));
        return reply.withMessage(requireNonNull(failure.getMessage()));
    }

    static JsonToolReply ofCandidates(List<SearchResult> candidates) {
        JsonToolReply reply = new JsonToolReply(candidates.isEmpty() ? ToolStatus.EMPTY : ToolStatus.OK);
        reply.candidates = candidates;
        ArrayNode list = reply.json.putArray("candidates");
        candidates.forEach(candidate -> list.addObject()
                .put("url", candidate.url().toString())
                .put("title", Texts.abbreviate(candidate.title(), TITLE_LENGTH))
                .put("snippet", Texts.abbreviate(candidate.snippet(), SNIPPET_LENGTH)));
        return reply;
    }

    static JsonToolReply ofLinks(List<SiteLink> links) {
        JsonToolReply reply = new JsonToolReply(links.isEmpty() ? ToolStatus.EMPTY : ToolStatus.OK);
        reply.links = links;
        ArrayNode list = reply.json.putArray("links");
        links.forEach(link -> list.addObject()
                .put("url", link.url().toString())
                .put("title", Texts.abbreviate(link.title().orElse(""), TITLE_LENGTH)));
        return reply;
    }

    static JsonToolReply ofPage(Source source, String markdown, boolean truncated) {
        JsonToolReply reply = new JsonToolReply(ToolStatus.OK);
        reply.source = source;
        describe(source, source.retrievedAt(), reply.json).put("truncated", truncated);
        if (!source.hasUrl()) {
            reply.json.remove("url");
        }
        if (!markdown.isEmpty()) {
            reply.json.put("markdown", markdown);
        }
        return reply;
    }

    /** Adds what a search gives of a source. */
    void withSource(Source found, Instant retrievedAt, String markdown) {
        sources.add(found);
        describe(found, retrievedAt, json.withArray("sources").addObject()).put("markdown", markdown);
    }

    JsonToolReply withOutline(ArrayNode outline, String nextCursor) {
        json.set("outline", outline);
        if (!nextCursor.isEmpty()) {
            json.put("nextCursor", nextCursor);
        }
        return this;
    }

    /** Adds a sentence to the note, unless it is empty. */
    JsonToolReply withNote(String note) {
        if (!note.isEmpty()) {
            json.put("note", (Json.text(json.path("note")) + " " + note + ".").strip());
        }
        return this;
    }

    JsonToolReply withMessage(String message) {
        json.put("message", message);
        return this;
    }

    JsonToolReply withBudget(ObjectNode budget) {
        json.set("budget", budget);
        return this;
    }

    @Override
    public ToolStatus status() {
        return status;
    }

    @Override
    public Optional<Reason> reason() {
        return Optional.ofNullable(reason);
    }

    @Override
    public Optional<String> message() {
        return Optional.ofNullable(json.path("message").textValue());
    }

    @Override
    public Optional<String> note() {
        return Optional.ofNullable(json.path("note").textValue());
    }

    @Override
    public List<SearchResult> candidates() {
        return candidates;
    }

    @Override
    public Optional<Source> source() {
        return Optional.ofNullable(source);
    }

    @Override
    public List<Source> sources() {
        return source == null ? List.copyOf(sources) : List.of(source);
    }

    @Override
    public String markdown() {
        return Json.text(json.path("markdown"));
    }

    @Override
    public Optional<String> nextCursor() {
        return Optional.ofNullable(json.path("nextCursor").textValue());
    }

    @Override
    public List<SiteLink> links() {
        return links;
    }

    @Override
    public String toJson() {
        return json.toString();
    }

    @Override
    public String toString() {
        return toJson();
    }

    private static ObjectNode describe(Source source, Instant retrievedAt, ObjectNode json) {
        return json.put("id", source.id())
                .put("url", source.url().toString())
                .put("title", Texts.abbreviate(source.title(), TITLE_LENGTH))
                .put("retrievedAt", retrievedAt.truncatedTo(ChronoUnit.SECONDS).toString());
    }
}

package dev.webctx.internal.task;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.api.Reason;
import dev.webctx.api.SearchResult;
import dev.webctx.api.SiteLink;
import dev.webctx.common.json.Json;
import dev.webctx.common.text.Texts;
import dev.webctx.tools.Source;
import dev.webctx.tools.ToolReply;
import dev.webctx.tools.ToolStatus;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A tool's answer, for Java and as JSON. It is complete before anyone sees it, and does not change after. */
final class Reply implements ToolReply {
    private static final int TITLE_LENGTH = 200;
    private static final int SNIPPET_LENGTH = 300;

    private final ToolStatus status;
    private final ObjectNode json;
    private @Nullable Reason reason;
    private List<SearchResult> candidates = List.of();
    private @Nullable Source source;
    private List<SiteLink> links = List.of();

    private Reply(ToolStatus status) {
        this.status = status;
        this.json = Json.object().put("status", status.code());
    }

    static Reply of(Refusal refusal) {
        Reply reply = new Reply(refusal.status);
        reply.reason = refusal.reason;
        reply.reason().ifPresent(reason -> reply.json.put("reason", reason.code()));
        return reply.saying(refusal.advice);
    }

    static Reply ofCandidates(List<SearchResult> candidates) {
        Reply reply = new Reply(candidates.isEmpty() ? ToolStatus.EMPTY : ToolStatus.OK);
        reply.candidates = candidates;
        ArrayNode list = reply.json.putArray("candidates");
        candidates.forEach(candidate -> list.addObject()
                .put("url", candidate.url().toString())
                .put("title", Texts.abbreviate(candidate.title(), TITLE_LENGTH))
                .put("snippet", Texts.abbreviate(candidate.snippet(), SNIPPET_LENGTH)));
        return candidates.isEmpty() ? reply.saying("Nothing was found within the scope; try other words") : reply;
    }

    static Reply ofLinks(List<SiteLink> links) {
        Reply reply = new Reply(links.isEmpty() ? ToolStatus.EMPTY : ToolStatus.OK);
        reply.links = links;
        ArrayNode list = reply.json.putArray("links");
        links.forEach(link -> list.addObject()
                .put("url", link.url().toString())
                .put("title", Texts.abbreviate(link.title().orElse(""), TITLE_LENGTH)));
        return links.isEmpty()
                ? reply.saying("No pages were found under this URL; try one further up, or search")
                : reply;
    }

    static Reply ofPage(Source source, String markdown, boolean truncated) {
        Reply reply = new Reply(ToolStatus.OK);
        reply.source = source;
        reply.json
                .put("id", source.id())
                .put("url", source.url().toString())
                .put("title", Texts.abbreviate(source.title(), TITLE_LENGTH))
                .put(
                        "retrievedAt",
                        source.retrievedAt().truncatedTo(ChronoUnit.SECONDS).toString())
                .put("truncated", truncated);
        if (!markdown.isEmpty()) {
            reply.json.put("markdown", markdown);
        }
        return reply;
    }

    Reply cut(ArrayNode outline, Optional<String> nextCursor) {
        json.set("outline", outline);
        nextCursor.ifPresent(cursor -> json.put("nextCursor", cursor));
        return this;
    }

    Reply saying(String message) {
        json.put("message", message);
        return this;
    }

    Reply leaving(ObjectNode budget) {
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
    public List<SearchResult> candidates() {
        return candidates;
    }

    @Override
    public Optional<Source> source() {
        return Optional.ofNullable(source);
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
}

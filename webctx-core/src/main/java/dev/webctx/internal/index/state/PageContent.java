package dev.webctx.internal.index.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.api.Anchor;
import dev.webctx.api.Page;
import dev.webctx.common.json.Json;
import java.net.URI;
import java.time.Instant;
import java.time.LocalDate;
import java.util.UUID;

/** A page as one text: a line of JSON with its metadata and anchors, then its markdown. The retrieval time is left out. */
public final class PageContent {
    private PageContent() {}

    public static String write(Page page) {
        ObjectNode json = StateFormat.newObject()
                .put("url", page.finalUrl().toString())
                .put("title", page.title())
                .put("reader", page.reader())
                .put("truncated", page.truncated());
        page.description().ifPresent(description -> json.put("description", description));
        page.language().ifPresent(language -> json.put("language", language));
        page.canonicalUrl().ifPresent(url -> json.put("canonicalUrl", url.toString()));
        page.published().ifPresent(date -> json.put("published", date.toString()));
        ArrayNode anchors = json.putArray("anchors");
        page.anchors().forEach(anchor -> anchors.addArray().add(anchor.offset()).add(anchor.fragment()));
        return json + "\n" + page.markdown();
    }

    public static Page read(String content, Instant retrievedAt) {
        int markdown = content.indexOf('\n') + 1;
        return StateFormat.read(
                content.substring(0, markdown),
                json -> Page.builder(URI.create(json.path("url").asText()), content.substring(markdown))
                        .title(json.path("title").asText())
                        .reader(json.path("reader").asText())
                        .truncated(json.path("truncated").asBoolean())
                        .description(json.path("description").asText())
                        .language(json.path("language").asText())
                        .canonicalUrl(
                                json.has("canonicalUrl")
                                        ? URI.create(json.path("canonicalUrl").asText())
                                        : null)
                        .published(
                                json.has("published")
                                        ? LocalDate.parse(json.path("published").asText())
                                        : null)
                        .anchors(Json.stream(json.path("anchors"))
                                .map(anchor -> new Anchor(
                                        anchor.path(0).asInt(), anchor.path(1).asText()))
                                .toList())
                        .retrievedAt(retrievedAt)
                        .build());
    }

    /** Returns what tells a changed content from the same one. */
    public static String digest(String content) {
        return UUID.nameUUIDFromBytes(content.getBytes(UTF_8)).toString();
    }
}

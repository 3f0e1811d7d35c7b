package dev.webctx.contextdev;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.kit.json.Json;
import dev.webctx.kit.service.HostedResults;
import dev.webctx.kit.url.Urls;
import dev.webctx.spi.Call;
import dev.webctx.spi.Reader;
import dev.webctx.spi.Reading;
import dev.webctx.spi.Request;
import dev.webctx.spi.Rung;
import java.net.URI;
import java.time.Clock;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;

/**
 * Reads with Context.dev's browser what the free rungs could not, for one credit. It needs {@code CONTEXT_DEV_API_KEY}.
 * Thread-safe.
 */
public final class ContextDevReader implements Reader {
    /** Creates the reader, which reads its key on each read. */
    public ContextDevReader() {}

    @Override
    public String name() {
        return ContextDevApi.NAME;
    }

    @Override
    public Rung rung() {
        return Rung.HOSTED;
    }

    @Override
    public List<String> requiredKeys() {
        return List.of(ContextDevApi.KEY);
    }

    @Override
    public Reading read(URI url, ReadOptions options, Call call) {
        ObjectNode body = Json.object().put("url", url.toString()).put("maxAgeMs", HostedResults.maxAgeMillis(options));
        body.putObject("formats").put("markdown", true);
        body.putObject("sharedParams").put("mainContentOnly", !options.wholePage());
        body.putObject("markdownParams").put("includeLinks", options.links()).put("includeImages", options.images());
        body.putObject("timeoutOpts")
                .put("milliseconds", HostedResults.timeoutMillis(call))
                .put("behavior", "fail");
        JsonNode reply = ContextDevApi.send(
                Request.postJson(ContextDevApi.url("scrape", call), body.toString()), "markdown", call);
        JsonNode markdown = reply.path("markdown");
        if (!markdown.path("success").asBoolean()) {
            throw ContextDevApi.targetFailure(markdown);
        }
        return HostedResults.unlessNotice(page(url, reply, call.clock()));
    }

    private static Page page(URI asked, JsonNode reply, Clock clock) {
        JsonNode metadata = reply.path("metadata");
        long age = Math.max(0, reply.at("/cache_metadata/age_ms").asLong());
        return HostedResults.page(asked, Json.text(reply.path("url")), Json.text(reply.at("/markdown/data")), metadata)
                .truncationReason(
                        reply.path("isPartial").asBoolean() ? "Context.dev read only a part of the page" : null)
                .retrievedAt(clock.instant().minusMillis(age))
                .canonicalUrl(
                        Urls.parse(Json.text(metadata.path("canonicalUrl"))).orElse(null))
                .published(date(Json.text(metadata.path("publishedTime"))).orElse(null))
                .build();
    }

    private static Optional<LocalDate> date(String time) {
        try {
            return Optional.of(LocalDate.parse(time.split("[T ]", 2)[0]));
        } catch (DateTimeParseException notIso) {
            return Optional.empty();
        }
    }
}

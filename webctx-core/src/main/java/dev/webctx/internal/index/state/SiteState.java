package dev.webctx.internal.index.state;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.index.IndexedSite;
import dev.webctx.kit.json.Json;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * What the index knows about a site.
 *
 * @param key what the store knows it by
 * @param outdated whether it is stored in format 1
 * @param embedderSample the embedder's vector for a fixed sentence; empty if no page has been embedded
 */
public record SiteState(
        String key,
        boolean outdated,
        SiteSource source,
        Audience audience,
        CrawlHistory history,
        List<Float> embedderSample,
        Progress progress)
        implements IndexedSite {
    /**
     * How far the latest run has come.
     *
     * @param run counts the runs. One that goes on after an unfinished one keeps its number
     * @param cutShort whether the last finished crawl stopped at a limit or gave up, or none has finished yet
     */
    public record Progress(long run, boolean finished, boolean cutShort, int pages, Instant refreshedAt) {}

    public static SiteState ofNew(SiteSource source, Instant now) {
        Progress none = new Progress(0, true, true, 0, now);
        return new SiteState(source.key(), false, source, Audience.NONE, CrawlHistory.NONE, List.of(), none);
    }

    public static SiteState parse(String key, String text) {
        return StateFormat.read(
                text,
                json -> new SiteState(
                        key,
                        StateFormat.isFirst(json),
                        SiteSource.read(json),
                        Audience.read(json),
                        CrawlHistory.read(json),
                        Json.stream(json.path("embedderSample"))
                                .map(JsonNode::floatValue)
                                .toList(),
                        new Progress(
                                json.path("run").asLong(),
                                json.path("finished").asBoolean(),
                                json.path("cutShort").asBoolean(),
                                json.path("pages").asInt(),
                                Instant.parse(json.path("refreshedAt").asText()))));
    }

    public String toJson() {
        ObjectNode json = StateFormat.newObject()
                .put("run", progress.run)
                .put("finished", progress.finished)
                .put("cutShort", progress.cutShort)
                .put("pages", progress.pages)
                .put("refreshedAt", progress.refreshedAt.toString());
        source.write(json);
        audience.write(json);
        history.write(json);
        ArrayNode sample = json.putArray("embedderSample");
        embedderSample.forEach(sample::add);
        return json.toString();
    }

    @Override
    public URI url() {
        return source.url();
    }

    @Override
    public String name() {
        return source.name().name();
    }

    @Override
    public Optional<String> version() {
        return Optional.of(source.name().version()).filter(version -> !version.isEmpty());
    }

    @Override
    public int pages() {
        return progress.pages;
    }

    @Override
    public Instant refreshedAt() {
        return progress.refreshedAt;
    }

    @Override
    public boolean truncated() {
        return progress.cutShort;
    }

    /** Returns whether its last run was stopped or gave up, so that another would get further. One at its limit would not. */
    public boolean isUnfinished() {
        return !progress.finished
                || (progress.cutShort && progress.pages < source.options().limit());
    }

    public SiteState with(SiteSource changed) {
        return new SiteState(key, outdated, changed, audience, history, embedderSample, progress);
    }

    public SiteState with(Audience changed) {
        return new SiteState(key, outdated, source, changed, history, embedderSample, progress);
    }

    public SiteState with(CrawlHistory changed) {
        return new SiteState(key, outdated, source, audience, changed, embedderSample, progress);
    }

    public SiteState with(Progress changed) {
        return new SiteState(key, outdated, source, audience, history, embedderSample, changed);
    }

    public SiteState withEmbedderSample(List<Float> sample) {
        return new SiteState(key, outdated, source, audience, history, sample, progress);
    }

    public SiteState withPages(int pages) {
        return with(new Progress(progress.run, progress.finished, progress.cutShort, pages, progress.refreshedAt));
    }

    @Override
    public String toString() {
        return fullName() + " (" + url() + ", " + pages() + " pages at " + refreshedAt()
                + (truncated() ? ", truncated)" : ")");
    }
}

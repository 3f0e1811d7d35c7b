package dev.webctx.internal.index.state;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.api.Page;
import dev.webctx.internal.crawl.KnownPage;
import dev.webctx.kit.json.Json;
import dev.webctx.kit.url.UrlCredentials;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the index knows about a page, apart from its content.
 *
 * @param crawled what spares the next crawl its download
 * @param digest of its {@link PageContent}
 * @param embedded whether all its chunks have been through the embedder
 * @param withheld whether the site has refused the page since it last gave it
 */
public record PageState(
        KnownPage crawled,
        ConversionOptions conversion,
        String digest,
        boolean embedded,
        Retrieval retrieval,
        boolean withheld) {
    /** The account of a page that came with no headers. */
    public static final String ANYONE = "";
    /** The account of a page of format 1, which recorded none. */
    public static final String UNKNOWN_ACCOUNT = "unknown";
    /** Makes the next crawl download the page. */
    public static final KnownPage NO_VALIDATORS = new KnownPage("", "", "", "", List.of(), false);

    /**
     * The last time that the site gave or confirmed the page.
     *
     * @param run the site's run that asked
     * @param account a salt and the digest of the headers that were sent
     * @param lifetime how long the response said that it may be used, or null if it said nothing
     */
    public record Retrieval(
            Instant at, long run, String account, @Nullable Duration lifetime) {}

    /** Format 1 kept links without what the link policy needs, so they are dropped with the validators that stand for them. */
    public static PageState parse(String text) {
        return StateFormat.read(text, PageState::read);
    }

    private static PageState read(JsonNode json) {
        Retrieval retrieval = new Retrieval(
                Instant.parse(json.path("retrievedAt").asText()),
                json.path("run").asLong(),
                json.path("account").asText(UNKNOWN_ACCOUNT),
                json.has("lifetime") ? Duration.ofSeconds(json.path("lifetime").asLong()) : null);
        return new PageState(
                StateFormat.isFirst(json) ? NO_VALIDATORS : crawled(json),
                ConversionOptions.read(json),
                json.path("digest").asText(),
                json.path("embedded").asBoolean(),
                retrieval,
                json.path("withheld").asBoolean());
    }

    public String toJson() {
        ObjectNode json = StateFormat.newObject()
                .put("etag", crawled.etag())
                .put("lastModified", crawled.lastModified())
                .put("sitemapLastmod", crawled.sitemapLastmod())
                .put("textDigest", crawled.textDigest())
                .put("digest", digest)
                .put("embedded", embedded)
                .put("retrievedAt", retrieval.at.toString())
                .put("run", retrieval.run)
                .put("account", retrieval.account)
                .put("withheld", withheld);
        if (retrieval.lifetime != null) {
            json.put("lifetime", retrieval.lifetime.toSeconds());
        }
        conversion.write(json);
        Stream<URI> links = crawled.links().stream().filter(link -> !UrlCredentials.holds(link));
        Json.putList(json, "links", links.map(URI::toString).toList());
        return json.toString();
    }

    /** Returns whether the stored content is that of this page. */
    public boolean holds(Page page) {
        return digest.equals(PageContent.digest(PageContent.write(page)));
    }

    public PageState asEmbedded() {
        return new PageState(crawled, conversion, digest, true, retrieval, false);
    }

    public PageState asWithheld() {
        return new PageState(crawled, conversion, digest, embedded, retrieval, true);
    }

    /** Returns this state for a site that has yet to crawl the page by itself. */
    public PageState handedOver(String account) {
        Retrieval ofNoRun = new Retrieval(retrieval.at, 0, account, retrieval.lifetime);
        return new PageState(NO_VALIDATORS, conversion, digest, embedded, ofNoRun, withheld);
    }

    private static KnownPage crawled(JsonNode json) {
        return new KnownPage(
                json.path("etag").asText(),
                json.path("lastModified").asText(),
                json.path("sitemapLastmod").asText(),
                json.path("textDigest").asText(),
                Json.texts(json.path("links")).stream().map(URI::create).toList(),
                false);
    }
}

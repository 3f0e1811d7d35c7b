package dev.webctx.internal.index.state;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.api.CrawlOptions;
import dev.webctx.index.SourceOptions;
import dev.webctx.internal.source.SourceName;
import dev.webctx.internal.source.SourceUrls;
import dev.webctx.kit.json.Json;
import dev.webctx.kit.url.UrlCredentials;
import dev.webctx.kit.url.UrlIdentity;
import dev.webctx.kit.url.Urls;
import java.net.URI;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a site was added as, which each refresh repeats.
 *
 * @param url a site's start, the {@code file:} URL of a local source, or {@code pages:NAME} for the application's own pages
 * @param baseUrl what a local source's pages lie under, in place of their {@code file:} or {@code jar:} URLs
 */
public record SiteSource(URI url, SourceName name, @Nullable URI baseUrl, CrawlOptions options) {
    private static final String PUT = "pages";

    public static SiteSource ofPages(SourceName name) {
        URI url =
                URI.create(PUT + ":" + SourceUrls.encodeSegment(name.toString().toLowerCase(Locale.ROOT)));
        return new SiteSource(url, name, null, CrawlOptions.defaults());
    }

    /** Returns a site or a local source as the options describe it. One that is known keeps its name and base URL. */
    public static SiteSource of(URI url, SourceOptions options, @Nullable SiteSource known) {
        SourceName name = options.name().map(SourceName::parse).orElse(known == null ? defaultName(url) : known.name);
        CrawlOptions all = Urls.isWeb(url)
                ? CrawlOptions.defaults()
                : CrawlOptions.builder().limit(Integer.MAX_VALUE).build();
        return new SiteSource(
                known == null ? url : known.url,
                name,
                options.baseUrl().orElse(known == null ? null : known.baseUrl),
                options.crawl().orElse(all));
    }

    /** Returns what the store knows the source at a URL by. A folder's index page has the folder's key. */
    public static String keyOf(URI url) {
        return Urls.isWeb(url)
                ? UrlIdentity.ofPage(url).replaceFirst("^(\\w+://[^?]+)/index\\.html?$", "$1")
                : url.toString().replaceFirst("(?<=[^/])/$", "");
    }

    /** Returns whether a source's URL is that of pages which the application has put. */
    public static boolean isPut(URI url) {
        return url.getScheme().equals(PUT);
    }

    public String key() {
        return keyOf(url);
    }

    /** Returns whether its pages come from a site. All others are read from the index alone. */
    public boolean isWeb() {
        return Urls.isWeb(url);
    }

    /** Returns whether the name is only a site's address, which a site on the other scheme may share. */
    public boolean isNamedByUrl() {
        return isWeb() && name.equals(defaultName(url));
    }

    public ConversionOptions conversion() {
        return ConversionOptions.of(options.readOptions());
    }

    static SiteSource read(JsonNode json) {
        URI written = URI.create(json.path("url").asText());
        // Format 1 took a start with a credential in it, and had no names.
        URI url = StateFormat.isFirst(json) ? UrlCredentials.strip(written) : written;
        SourceName name = json.has("name")
                ? new SourceName(
                        json.path("name").asText(), json.path("version").asText())
                : defaultName(url);
        return new SiteSource(url, name, StateFormat.url(json, "baseUrl"), readOptions(json.path("options")));
    }

    void write(ObjectNode json) {
        json.put("url", url.toString())
                .put("name", name.name())
                .put("version", name.version())
                .put("baseUrl", Objects.toString(baseUrl, null));
        writeOptions(json.putObject("options"));
    }

    private static SourceName defaultName(URI url) {
        return Urls.isWeb(url) ? SourceName.ofSite(url) : SourceName.ofFile(url);
    }

    /** The timeout is left to the context that refreshes. */
    private void writeOptions(ObjectNode json) {
        json.put("limit", options.limit()).put("hostedReaders", options.hostedReaders());
        options.maxDepth().ifPresent(depth -> json.put("maxDepth", depth));
        Json.putList(json, "include", options.include());
        Json.putList(json, "exclude", options.exclude());
        conversion().write(json);
    }

    private static CrawlOptions readOptions(JsonNode json) {
        CrawlOptions.Builder options = CrawlOptions.builder()
                .limit(json.path("limit").asInt())
                .hostedReaders(json.path("hostedReaders").asBoolean())
                .include(Json.texts(json.path("include")))
                .exclude(Json.texts(json.path("exclude")))
                .readOptions(ConversionOptions.read(json).toOptions());
        if (json.has("maxDepth")) {
            options.maxDepth(json.path("maxDepth").asInt());
        }
        return options.build();
    }
}

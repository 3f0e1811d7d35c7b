package dev.webctx.internal.index.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.api.Page;
import dev.webctx.internal.cache.PageJson;
import dev.webctx.kit.json.Json;
import dev.webctx.kit.markdown.MarkdownPages;
import dev.webctx.kit.text.ForwardSearch;
import dev.webctx.kit.url.UrlCredentials;
import dev.webctx.kit.url.Urls;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;

/** A page as one text: a line of JSON with its metadata and anchors, then its markdown. The retrieval time is left out. */
public final class PageContent {
    private static final Pattern LINK_WITH_PARAMETER = Pattern.compile("]\\((https?://[^()\\s=]*+=[^()\\s]*+)\\)");

    private PageContent() {}

    public static String write(Page given) {
        Page page = withoutCredentials(given);
        // A new version here would change every digest, and so count every page as changed.
        ObjectNode json = PageJson.write(page, Json.object().put("format", 1));
        page.truncationReason().ifPresent(reason -> json.put("truncationReason", reason));
        return (json + "\n").concat(page.markdown());
    }

    public static Page read(String content, Instant retrievedAt) {
        int markdown = content.indexOf('\n') + 1;
        // Format 1 kept the credentials in links.
        return withoutCredentials(StateFormat.read(
                content.substring(0, markdown),
                json -> PageJson.read(json, content.substring(markdown), retrievedAt).toBuilder()
                        .truncationReason(json.path("truncationReason").asText())
                        .build()));
    }

    /** Answers without making the page, which costs as much as its markdown is long. */
    public static boolean isTruncated(String content) {
        return StateFormat.read(
                content.substring(0, content.indexOf('\n')),
                json -> json.path("truncated").asBoolean());
    }

    /** Returns what tells a changed content from the same one. */
    public static String digest(String content) {
        return UUID.nameUUIDFromBytes(content.getBytes(UTF_8)).toString();
    }

    /** A site may write the caller's token or session into each of its links. */
    private static Page withoutCredentials(Page page) {
        Page stripped = !hasLinkWithCredential(page.markdown())
                ? page
                : MarkdownPages.replace(
                        page,
                        LINK_WITH_PARAMETER,
                        link -> withCredential(link.group(1))
                                .map(url -> "](" + UrlCredentials.strip(url) + ")")
                                .orElse(link.group()));
        return stripped.toBuilder()
                .canonicalUrl(page.canonicalUrl().map(UrlCredentials::strip).orElse(null))
                .build();
    }

    /** Few pages have one, and this finds that out several times as fast as the pattern. */
    private static boolean hasLinkWithCredential(String markdown) {
        ForwardSearch parameters = new ForwardSearch(markdown, List.of("="));
        ForwardSearch ends = new ForwardSearch(markdown, List.of("(", ")"));
        for (int link = markdown.indexOf("](http");
                link >= 0 && parameters.from(link) < markdown.length();
                link = markdown.indexOf("](http", link + 1)) {
            int end = ends.from(link + 2);
            if (parameters.from(link) < end
                    && withCredential(markdown.substring(link + 2, end)).isPresent()) {
                return true;
            }
        }
        return false;
    }

    private static Optional<URI> withCredential(String target) {
        return Urls.parse(target).filter(UrlCredentials::holds);
    }
}

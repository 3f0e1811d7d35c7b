package dev.webctx.internal.search;

import static java.util.Objects.requireNonNullElse;

import dev.webctx.api.Chunk;
import dev.webctx.api.IndexHit;
import dev.webctx.api.SearchResult;
import dev.webctx.internal.source.SourceUrls;
import dev.webctx.kit.markdown.Document;
import dev.webctx.kit.text.Texts;
import dev.webctx.kit.url.Urls;
import dev.webctx.spi.SearchHit;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A provider's hit, checked and cleaned.
 *
 * @param url normalized
 * @param shown in the provider's own spelling where that is a sound URL
 * @param passages what it was made of, best first, if the provider has the text
 * @param retrievedAt null if those only lead to the page, and are no evidence of what it says
 */
public record Hit(
        URI url,
        URI shown,
        String title,
        String snippet,
        List<IndexHit> passages,
        @Nullable Instant retrievedAt) {
    private static final int MAX_TEXT = 2_000;
    private static final Pattern ENTITY = Pattern.compile("&(?:#\\d{1,7}|#[xX]\\p{XDigit}{1,6}|\\p{Alnum}{2,32});");
    private static final Pattern PLAIN_URL = Pattern.compile("(?i)https?://([a-z0-9.-]+)(?::\\d+)?(?:[/?#][!-~]*)?");

    static Optional<Hit> of(SearchHit hit) {
        return Urls.parse(hit.url())
                .map(Urls::withoutUserInfo)
                .map(url ->
                        new Hit(url, shown(hit.url(), url), plain(hit.title()), plain(hit.snippet()), List.of(), null));
    }

    /** Returns the hit of a page's passages, which leads to the first. */
    public static Optional<Hit> of(List<IndexHit> passages, @Nullable Instant retrievedAt, SearchRequest request) {
        Chunk best = passages.get(0).chunk();
        String written = best.url().toString();
        String title = best.title().isEmpty() ? requireNonNullElse(best.url().getPath(), "") : best.title();
        String snippet =
                Texts.oneLine(Texts.abbreviate(Snippets.of(best, request.query(), request.keyword()), MAX_TEXT));
        return SourceUrls.parse(written)
                .map(url -> new Hit(url, shown(written, url), plain(title), snippet, passages, retrievedAt));
    }

    /** Returns the result with this hit's passages, if they are evidence. */
    SearchResult addEvidence(SearchResult result) {
        return retrievedAt == null ? result : result.withPassages(passages, retrievedAt);
    }

    boolean mentions(String phrase) {
        return Snippets.contains(title, phrase) || Snippets.contains(snippet, phrase);
    }

    private static URI shown(String written, URI url) {
        Matcher plain = PLAIN_URL.matcher(written);
        try {
            return plain.matches() && plain.group(1).equalsIgnoreCase(url.getHost()) ? new URI(written) : url;
        } catch (URISyntaxException onlyBrowsersTakeIt) {
            return url;
        }
    }

    private static String plain(String text) {
        // Markdown shares HTML's entities, so its parser is the table that is at hand.
        String decoded = ENTITY.matcher(Texts.abbreviate(text, MAX_TEXT))
                .replaceAll(entity -> Matcher.quoteReplacement(
                        Document.of(entity.group()).text().toString().substring(1)));
        return Texts.oneLine(decoded);
    }
}

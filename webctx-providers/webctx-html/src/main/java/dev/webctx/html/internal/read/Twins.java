package dev.webctx.html.internal.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.webctx.api.Page;
import dev.webctx.api.WebContextException;
import dev.webctx.common.content.ContentFormat;
import dev.webctx.common.content.ResponseText;
import dev.webctx.common.content.SourceLanguages;
import dev.webctx.common.markdown.MarkdownPages;
import dev.webctx.common.url.Urls;
import dev.webctx.spi.Call;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;

/** Finds and fetches the markdown twin of an HTML page. */
final class Twins {
    private static final int HEAD_BYTES = 128 * 1024;
    private static final int MAX_NOT_FOUND_LENGTH = 3000;
    private static final Duration PATIENCE = Duration.ofSeconds(5);
    private static final Pattern LINK = Pattern.compile("<([^<>]*+)>([^<]*+)");
    private static final Pattern ALTERNATE = Pattern.compile("(?i);\\s*rel\\s*=\\s*\"?[\\w ]{0,40}\\balternate\\b");
    private static final Pattern MARKDOWN_TYPE = Pattern.compile("(?i);\\s*type\\s*=\\s*\"?text/markdown");
    private static final Pattern NOT_FOUND = Pattern.compile(
            "(?i)[#\\s]*+(?:(?:error )?404\\W*+)?(?:(?:page |file |document )?not found|(?<=404)|no such page"
                    + "|(?:this |the )?page (?:does not exist|could not be found))[.!]?(?: [-|(].*)?");

    private Twins() {}

    /** Returns the twin on the page's own origin that a {@code Link} header or a {@code link} element declares. */
    static Optional<URI> declaredBy(Response page) {
        return page.header("Link")
                .flatMap(Twins::inHeader)
                .flatMap(target -> Urls.resolve(page.url(), target))
                .or(() -> inHead(page))
                .filter(twin -> sameOrigin(twin, page.url()));
    }

    /** Returns the twin's content as the page at {@code url}, or nothing if it turns out to be anything else. */
    static Optional<Page> fetch(URI twin, URI url, Call call) {
        Duration half = call.remaining().dividedBy(2);
        Request request = Request.get(twin)
                .header("Accept", "text/markdown, text/plain;q=0.9, */*;q=0.1")
                .withoutRetries()
                .timeout(half.compareTo(PATIENCE) < 0 ? half : PATIENCE)
                // A redirect to a sign-in page or the front page leads to some other page's markdown.
                .followOnly(target -> sameOrigin(target, url) && SourceLanguages.isMarkdownFile(target));
        try {
            Response response = call.fetch(request);
            if (response.status() != 200 || !isMarkdown(response)) {
                return Optional.empty();
            }
            Page page = MarkdownPages.of(response.url(), ResponseText.of(response));
            return page.markdown().isBlank() || looksNotFound(page)
                    ? Optional.empty()
                    : Optional.of(page.toBuilder().finalUrl(url).build());
        } catch (WebContextException unavailable) {
            // The HTML is in hand, so only the end of the call itself matters.
            call.checkDeadline();
            return Optional.empty();
        }
    }

    /** Returns whether negotiated markdown is a not-found page under status 200, and not a page about that error. */
    static boolean saysNotFound(Page page, Response response) {
        return response.header("X-Robots-Tag").orElse("").contains("noindex") && looksNotFound(page);
    }

    private static boolean looksNotFound(Page page) {
        String firstLine = page.markdown().strip().lines().findFirst().orElse("");
        return page.markdown().length() <= MAX_NOT_FOUND_LENGTH
                && (NOT_FOUND.matcher(firstLine).matches()
                        || NOT_FOUND.matcher(page.title()).matches());
    }

    private static boolean isMarkdown(Response response) {
        ContentFormat format = ContentFormat.of(response);
        return format == ContentFormat.MARKDOWN
                || (format == ContentFormat.TEXT && !response.mediaType().contains("ml"));
    }

    private static Optional<String> inHeader(String header) {
        return LINK.matcher(header)
                .results()
                .filter(link -> ALTERNATE.matcher(link.group(2)).find()
                        && MARKDOWN_TYPE.matcher(link.group(2)).find())
                .map(link -> link.group(1))
                .findFirst();
    }

    private static Optional<URI> inHead(Response page) {
        // Few pages declare a twin, and the rest should not pay for a second parse.
        String start = new String(page.body(), 0, Math.min(page.body().length, HEAD_BYTES), ISO_8859_1);
        int mention = start.indexOf("text/markdown");
        if (mention < 0) {
            return Optional.empty();
        }
        int end = start.indexOf('>', start.lastIndexOf("text/markdown")) + 1;
        var head = Jsoup.parse(ResponseText.start(page, end));
        URI base =
                Urls.resolve(page.url(), head.select("base[href]").attr("href")).orElse(page.url());
        return Optional.ofNullable(head.selectFirst("link[rel~=(?i)\\balternate\\b][type^=text/markdown][href]"))
                .flatMap(link -> Urls.resolve(base, link.attr("href")));
    }

    private static boolean sameOrigin(URI one, URI other) {
        return Urls.origin(one).equals(Urls.origin(other));
    }
}

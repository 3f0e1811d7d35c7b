package dev.webctx.site.internal.map;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.webctx.api.SiteLink;
import dev.webctx.common.url.Urls;
import dev.webctx.spi.Request;
import dev.webctx.spi.Response;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** What a page says about itself and where it leads. Not thread-safe. */
public final class HtmlPage {
    private static final int SNIFFED_BYTES = 512;
    private static final int MAX_STUB_TEXT = 300;
    private static final Pattern HTML_START = Pattern.compile("(?i)<(!doctype html|html|head|body|title|a\\s)");
    private static final Pattern REFRESH =
            Pattern.compile("(?is)\\s*+[0-5](?:\\.\\d*+)?\\s*+[;,]\\s*+(?:url\\s*+=\\s*+)?['\"]?([^'\"]+).*");
    private static final Pattern SCRIPT_REDIRECT =
            Pattern.compile("location(?:\\.href)?\\s*+(?:=|\\.replace\\(|\\.assign\\()\\s*+['\"]([^'\"]++)");

    private final URI url;
    private final URI base;
    private final Document document;

    private HtmlPage(URI url, Document document) {
        this.url = url;
        this.document = document;
        this.base =
                Urls.resolve(url, document.select("base[href]").attr("href")).orElse(url);
    }

    /** Returns the page, if the response is HTML. */
    public static Optional<HtmlPage> of(Response response) {
        byte[] body = response.body();
        boolean isHtml = response.mediaType().isEmpty()
                ? HTML_START
                        .matcher(new String(body, 0, Math.min(body.length, SNIFFED_BYTES), ISO_8859_1))
                        .find()
                : response.mediaType().contains("html");
        return isHtml ? Optional.of(new HtmlPage(response.url(), parse(response))) : Optional.empty();
    }

    /** Returns a request for a page that has links to follow. */
    public static Request request(URI url) {
        return Request.get(url).header("Accept", "text/html, application/xhtml+xml, */*;q=0.1");
    }

    /** Returns the URL that answered. */
    public URI url() {
        return url;
    }

    /** Returns the parsed page. */
    public Document document() {
        return document;
    }

    /** Returns where a reference on this page leads. */
    public Optional<URI> resolve(String reference) {
        return Urls.resolve(base, reference);
    }

    /** Returns the distinct links that a crawler may follow, without fragments and with their text as the title. */
    public List<SiteLink> links() {
        Set<String> seen = new HashSet<>();
        List<SiteLink> links = new ArrayList<>();
        for (Element link : document.select("a[href], area[href], frame[src], iframe[src]")) {
            String reference = link.attr(link.hasAttr("href") ? "href" : "src");
            int fragment = reference.indexOf('#');
            String target = fragment < 0 ? reference : reference.substring(0, fragment);
            if (!link.attr("rel").toLowerCase(Locale.ROOT).contains("nofollow") && seen.add(target)) {
                resolve(target).ifPresent(found -> links.add(Listing.link(found, fragment < 0 ? link.text() : "", "")));
            }
        }
        return links;
    }

    /** Returns the targets of the {@code link} elements with a relation. */
    List<URI> related(String relation) {
        return document.select("link[href][rel~=(?i)\\b" + relation + "\\b]").stream()
                .flatMap(link -> resolve(link.attr("href")).stream())
                .toList();
    }

    /** Returns where the page sends its visitors at once, if it is no more than a signpost. */
    Optional<URI> forward() {
        Matcher refresh =
                REFRESH.matcher(document.select("meta[http-equiv=refresh]").attr("content"));
        Stream<String> targets = refresh.matches() ? Stream.of(refresh.group(1)) : scriptedTargets();
        return targets.flatMap(target -> resolve(target).stream())
                .map(Urls::withoutFragment)
                .findFirst()
                .filter(target -> !target.equals(url) && document.body().text().length() <= MAX_STUB_TEXT);
    }

    /** Returns the page's title and description, under the URL by which it is listed. */
    SiteLink describe(URI listedUrl) {
        Element heading = document.title().isBlank() ? document.selectFirst("h1") : null;
        String description = document.select("meta[name=description]").attr("content");
        return Listing.link(
                listedUrl,
                heading == null ? document.title() : heading.text(),
                description.isBlank()
                        ? document.select("meta[property=og:description]").attr("content")
                        : description);
    }

    /** Only a script that starts by leaving counts, since others may do so on a click or a condition. */
    private Stream<String> scriptedTargets() {
        return document.getElementsByTag("script").stream()
                .map(script -> SCRIPT_REDIRECT.matcher(script.data().strip().replaceFirst("^(window|document)\\.", "")))
                .filter(Matcher::lookingAt)
                .map(redirect -> redirect.group(1));
    }

    private static Document parse(Response response) {
        if (response.header("Content-Type").orElse("").toLowerCase(Locale.ROOT).contains("charset")) {
            return Jsoup.parse(response.text());
        }
        try {
            return Jsoup.parse(new ByteArrayInputStream(response.body()), null, "");
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}

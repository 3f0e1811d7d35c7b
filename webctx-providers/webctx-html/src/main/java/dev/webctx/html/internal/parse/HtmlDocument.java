package dev.webctx.html.internal.parse;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.url.Urls;
import dev.webctx.spi.Response;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/**
 * Parsed HTML with its address. Not thread-safe.
 *
 * @param url the URL that answered
 * @param dom the DOM itself, not a copy
 * @param styles the elements that hold style sheets
 * @param references the elements that link to something or declare something, and the inputs, which may hold a token
 * @param refreshHeader the {@code Refresh} header, or the empty string
 * @param targets what makes the page's links absolute
 */
public record HtmlDocument(
        URI url,
        Document dom,
        List<Element> styles,
        List<Element> references,
        String refreshHeader,
        LinkTargets targets) {

    /**
     * Decodes and parses a response that is HTML. {@code checkDeadline} is run as the parser goes, and may throw.
     *
     * @throws WebContextException with {@link Reason#TOO_LARGE} if the page has too many nodes
     */
    public static HtmlDocument of(Response response, Runnable checkDeadline) {
        return parse(
                response.url(),
                response.header("Refresh").orElse(""),
                note -> new BoundedMarkupParser(note, checkDeadline).parseHtml(response));
    }

    /** Parses HTML that came without headers, within the bounds of {@link #of(Response, Runnable)}. */
    public static HtmlDocument parse(String html, URI url, Runnable checkDeadline) {
        return parse(url, "", note -> new BoundedMarkupParser(note, checkDeadline).parseHtml(html));
    }

    /** The parser counts each element anyway, where each search afterwards would be one more walk through the page. */
    private static HtmlDocument parse(URI url, String refreshHeader, Function<Consumer<Element>, Document> parser) {
        List<Element> styles = new ArrayList<>();
        List<Element> references = new ArrayList<>();
        StringBuilder declaredBase = new StringBuilder();
        Document dom = parser.apply(element -> {
            switch (element.normalName()) {
                case "style" -> styles.add(element);
                case "a", "area", "frame", "iframe", "link", "meta", "input" -> references.add(element);
                case "base" -> declaredBase.append(declaredBase.isEmpty() ? element.attr("href") : "");
                default -> {}
            }
        });
        URI base =
                Urls.withoutUserInfo(Urls.resolve(url, declaredBase.toString()).orElse(url));
        return new HtmlDocument(url, dom, styles, references, refreshHeader, new LinkTargets(base));
    }

    /** Returns the http or https URL that a reference on this page leads to, given its {@code base} element. */
    public Optional<URI> resolve(String reference) {
        return targets.resolve(reference);
    }

    /** Returns the declared title, else the first top-level heading, else the empty string. */
    public String title() {
        Element heading = dom.title().isBlank() ? dom.selectFirst("h1") : null;
        return heading == null ? dom.title() : heading.text();
    }
}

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

/** Parsed HTML with its address. Not thread-safe. */
public final class HtmlDocument {
    private final URI url;
    private final Document dom;

    private final String refreshHeader;
    private final List<Element> styles = new ArrayList<>();
    private final List<Element> references = new ArrayList<>();
    private String declaredBase = "";
    private final LinkTargets targets;

    private HtmlDocument(URI url, Function<Consumer<Element>, Document> parser, String refreshHeader) {
        this.url = url;
        this.dom = parser.apply(this::note);

        this.refreshHeader = refreshHeader;
        this.targets = new LinkTargets(
                Urls.withoutUserInfo(Urls.resolve(url, declaredBase).orElse(url)));
    }

    /**
     * Decodes and parses a response that is HTML. {@code checkDeadline} is run as the parser goes, and may throw.
     *
     * @throws WebContextException with {@link Reason#TOO_LARGE} if the page has too many nodes
     */
    public static HtmlDocument of(Response response, Runnable checkDeadline) {
        return new HtmlDocument(
                response.url(),
                note -> BoundedMarkupParser.parseHtml(response, note, checkDeadline),
                response.header("Refresh").orElse(""));
    }

    /** Parses HTML that came without headers, within the bounds of {@link #of(Response, Runnable)}. */
    public static HtmlDocument parse(String html, URI url, Runnable checkDeadline) {
        return new HtmlDocument(url, note -> BoundedMarkupParser.parseHtml(html, note, checkDeadline), "");
    }

    /** Returns the URL that answered. */
    public URI url() {
        return url;
    }

    /** Returns the DOM itself, not a copy. */
    public Document dom() {
        return dom;
    }

    /** Returns the {@code style} elements. */
    public List<Element> styles() {
        return styles;
    }

    /** Returns the elements that link to something or declare something, and the inputs, which may hold a token. */
    public List<Element> references() {
        return references;
    }

    /** Returns the {@code Refresh} header, or the empty string. */
    public String refreshHeader() {
        return refreshHeader;
    }

    /** Returns what makes the page's links absolute. */
    public LinkTargets targets() {
        return targets;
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

    /** The parser counts each element anyway, where each search afterwards would be one more walk through the page. */
    private void note(Element element) {
        switch (element.normalName()) {
            case "style" -> styles.add(element);
            case "a", "area", "frame", "iframe", "link", "meta", "input" -> references.add(element);
            case "base" -> declaredBase = declaredBase.isEmpty() ? element.attr("href") : declaredBase;
            default -> {}
        }
    }
}

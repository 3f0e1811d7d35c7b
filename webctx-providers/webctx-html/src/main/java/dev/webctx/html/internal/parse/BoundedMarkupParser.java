package dev.webctx.html.internal.parse;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.text.TextDecoder;
import dev.webctx.spi.Response;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Set;
import java.util.function.Consumer;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jsoup.parser.StreamParser;
import org.jsoup.parser.Tag;

/** Parses HTML and XML within a deadline and a bound on memory. */
public final class BoundedMarkupParser {
    /** Elements, attributes and pieces of text; this many convert in a heap of 256 MB. */
    private static final int MAX_NODES = 1_000_000;

    /** To count while parsing takes a quarter longer. A tag makes a dozen elements at most, so these fit in the heap. */
    private static final int MAX_TAGS_COUNTED_AFTERWARDS = 50_000;

    private static final String XML_START = "<?xml";
    private static final int MAX_XML_DEPTH = 100;
    private static final int ELEMENTS_PER_CHECK = 512;
    /** Written as {@code <script/>}, these would swallow the rest of the page. */
    private static final Set<String> RAW_TEXT = Set.of("script", "style", "iframe", "title", "textarea", "noscript");

    private final Consumer<Element> onElement;
    private final Runnable checkDeadline;
    private int elements;
    private int nodes;

    /** Makes a parser for one document, which hands over each element. */
    BoundedMarkupParser(Consumer<Element> onElement, Runnable checkDeadline) {
        this.onElement = onElement;
        this.checkDeadline = checkDeadline;
    }

    /**
     * Parses XML, well-formed or not, and loads no external entity.
     *
     * @throws WebContextException with {@link Reason#TOO_LARGE} if it has too many nodes
     */
    public static Document parseXml(String xml, Runnable checkDeadline) {
        return new BoundedMarkupParser(element -> {}, checkDeadline)
                .parse(new StringReader(xml), countTags(xml), Parser.xmlParser().setMaxDepth(MAX_XML_DEPTH));
    }

    Document parseHtml(String html) {
        return parseHtml(new StringReader(html), countTags(html));
    }

    /** Decodes as it goes where the tags can be counted in the bytes, which spares a copy of twice the body's size. */
    Document parseHtml(Response response) {
        Charset charset = TextDecoder.declaredCharset(response).orElse(null);
        if (charset == null || !new String(new byte[] {'<'}, charset).equals("<")) {
            return parseHtml(response.text());
        }
        Reader text = new InputStreamReader(new ByteArrayInputStream(response.body()), charset);
        return parseHtml(new BufferedReader(text), countTags(response.body()));
    }

    private Document parseHtml(Reader text, int tags) {
        boolean xhtml = startsAsXml(text);
        Parser parser = Parser.htmlParser();
        parser.tagSet().onNewTag(tag -> {
            if (xhtml || RAW_TEXT.contains(tag.normalName())) {
                tag.set(Tag.SelfClose);
            }
        });
        return parse(text, tags, parser);
    }

    private Document parse(Reader text, int tags, Parser rules) {
        // Comments and stray end tags never surface as elements, so they are bounded beforehand.
        if (tags > MAX_NODES) {
            throw tooLarge();
        }
        // Markup can be slow without ending an element, so the deadline is checked whenever the parser wants more.
        Reader source = new FilterReader(text) {
            @Override
            public int read(char[] buffer, int offset, int length) throws IOException {
                checkDeadline.run();
                return super.read(buffer, offset, length);
            }
        };
        if (tags <= MAX_TAGS_COUNTED_AFTERWARDS) {
            Document document = rules.parseInput(source, "");
            document.traverse((node, depth) -> {
                if (node instanceof Element element) {
                    count(element);
                }
            });
            return document;
        }
        try (StreamParser parser = new StreamParser(rules)) {
            parser.parse(source, "").iterator().forEachRemaining(this::count);
            return parser.document();
        }
    }

    private void count(Element element) {
        nodes += element.childNodeSize() + element.attributesSize();
        if (nodes > MAX_NODES || ++elements > MAX_NODES / 2) {
            throw tooLarge();
        }
        if (elements % ELEMENTS_PER_CHECK == 0) {
            checkDeadline.run();
        }
        onElement.accept(element);
    }

    /** Skips the byte order marks first, of which a page that was put together from files may have several. */
    private static boolean startsAsXml(Reader text) {
        try {
            do {
                text.mark(1);
            } while (text.read() == '\uFEFF');
            text.reset();
            char[] start = new char[XML_START.length()];
            text.mark(start.length);
            int length = text.read(start);
            text.reset();
            return length == start.length && XML_START.equals(new String(start));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static int countTags(String source) {
        int tags = 0;
        for (int at = source.indexOf('<'); at >= 0; at = source.indexOf('<', at + 1)) {
            tags++;
        }
        return tags;
    }

    /** In a charset of several bytes this may count too many, and never too few. */
    private static int countTags(byte[] source) {
        int tags = 0;
        for (byte octet : source) {
            tags += octet == '<' ? 1 : 0;
        }
        return tags;
    }

    private static WebContextException tooLarge() {
        return new WebContextException(
                Reason.TOO_LARGE,
                "The page has over 500,000 elements or 1,000,000 nodes; read a smaller page, such as one chapter");
    }
}

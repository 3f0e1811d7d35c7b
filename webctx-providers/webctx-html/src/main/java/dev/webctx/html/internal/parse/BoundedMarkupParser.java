package dev.webctx.html.internal.parse;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.kit.text.TextDecoder;
import dev.webctx.spi.Response;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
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

    private static final int MAX_XML_DEPTH = 100;
    private static final int ELEMENTS_PER_CHECK = 512;
    /** Written as {@code <script/>}, these would swallow the rest of the page. */
    private static final Set<String> RAW_TEXT = Set.of("script", "style", "iframe", "title", "textarea", "noscript");

    private BoundedMarkupParser() {}

    /**
     * Parses XML, well-formed or not, and loads no external entity.
     *
     * @throws WebContextException with {@link Reason#TOO_LARGE} if it has too many nodes
     */
    public static Document parseXml(String xml, Runnable checkDeadline) {
        Source source = new Source(new StringReader(xml), checkDeadline);
        return parse(source, countTags(xml), Parser.xmlParser().setMaxDepth(MAX_XML_DEPTH), element -> {});
    }

    /** Parses HTML, and hands over each element. */
    static Document parseHtml(String html, Consumer<Element> onElement, Runnable checkDeadline) {
        String source = html.startsWith("\uFEFF") ? html.substring(1) : html;
        return parseHtml(new Source(new StringReader(source), checkDeadline), countTags(source), onElement);
    }

    /** Does the same with a response, which it decodes as it goes. */
    static Document parseHtml(Response response, Consumer<Element> onElement, Runnable checkDeadline) {
        return parseHtml(
                new Source(TextDecoder.reader(response), checkDeadline), countTags(response.body()), onElement);
    }

    private static Document parse(Source source, int tags, Parser rules, Consumer<Element> onElement) {
        // Comments and stray end tags never surface as elements, so they are bounded beforehand.
        if (tags > MAX_NODES) {
            throw tooLarge();
        }
        Counter counter = new Counter(onElement, source.checkDeadline);
        if (tags <= MAX_TAGS_COUNTED_AFTERWARDS) {
            Document document = rules.parseInput(source, "");
            document.traverse((node, depth) -> {
                if (node instanceof Element element) {
                    counter.add(element);
                }
            });
            return document;
        }
        try (StreamParser parser = new StreamParser(rules)) {
            parser.parse(source, "").iterator().forEachRemaining(counter::add);
            return parser.document();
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

    private static Document parseHtml(Source source, int tags, Consumer<Element> onElement) {
        boolean xhtml = source.startsWith("<?xml");
        Parser parser = Parser.htmlParser();
        parser.tagSet().onNewTag(tag -> {
            if (xhtml || RAW_TEXT.contains(tag.normalName())) {
                tag.set(Tag.SelfClose);
            }
        });
        return parse(source, tags, parser, onElement);
    }

    private static WebContextException tooLarge() {
        return new WebContextException(
                Reason.TOO_LARGE,
                "The page has over 500,000 elements or 1,000,000 nodes; read a smaller page, such as one chapter");
    }

    /** Counts the elements and hands them on. */
    private static final class Counter {
        private final Consumer<Element> onElement;
        private final Runnable checkDeadline;
        private int elements;
        private int nodes;

        Counter(Consumer<Element> onElement, Runnable checkDeadline) {
            this.onElement = onElement;
            this.checkDeadline = checkDeadline;
        }

        void add(Element element) {
            nodes += element.childNodeSize() + element.attributesSize();
            if (nodes > MAX_NODES || ++elements > MAX_NODES / 2) {
                throw tooLarge();
            }
            if (elements % ELEMENTS_PER_CHECK == 0) {
                checkDeadline.run();
            }
            onElement.accept(element);
        }
    }

    /** Checks the deadline whenever the parser wants more, since markup can be slow without ending an element. */
    private static final class Source extends FilterReader {
        private final Runnable checkDeadline;

        Source(Reader text, Runnable checkDeadline) {
            super(text);
            this.checkDeadline = checkDeadline;
        }

        boolean startsWith(String prefix) {
            try {
                char[] start = new char[prefix.length()];
                mark(start.length);
                int length = in.read(start);
                reset();
                return length == start.length && prefix.equals(new String(start));
            } catch (IOException impossible) {
                throw new UncheckedIOException(impossible);
            }
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            checkDeadline.run();
            return super.read(buffer, offset, length);
        }
    }
}

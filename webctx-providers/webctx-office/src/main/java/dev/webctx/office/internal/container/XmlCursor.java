package dev.webctx.office.internal.container;

import dev.webctx.kit.markdown.MarkdownWriter;
import dev.webctx.kit.text.TextDecoder;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * Walks a part of any size, and reads the elements that a parser asks for as small trees. Names are local, so strict and
 * transitional OOXML read alike; only an attribute that names a relationship keeps a prefix, {@code r:}. No DTD is read.
 */
public final class XmlCursor {
    private static final int MAX_DEPTH = 200;
    private static final int MAX_TREE_NODES = 500_000;
    /** The JDK's parser holds a whole tag or comment in memory, and every name that it has met. */
    private static final int MAX_TOKEN_LENGTH = 8_000_000;

    private static final int MAX_NAMES = 10_000;
    private static final String[] NO_ATTRIBUTES = {};

    private final XMLStreamReader xml;
    private final Set<String> names = new HashSet<>();
    private int depth;
    private int tokenLength;
    private int treeNodes;
    private int treeLength;

    /** Starts at the root element. */
    public XmlCursor(InputStream bytes) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        // Without a DTD these count only the likes of &amp;, of which newer JDKs allow too few.
        factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
        try {
            // Given bytes, the JDK's parser would print each error of their encoding.
            this.xml = factory.createXMLStreamReader(new TokenBoundedReader(TextDecoder.reader(bytes)));
        } catch (XMLStreamException | IOException malformed) {
            throw OfficeFailures.damaged();
        }
        nextChild(0);
    }

    /** Returns how deep the current element lies, for {@link #nextChild}. */
    public int depth() {
        return depth;
    }

    /** Moves to the next child of the open element at this depth, past whatever is left of the last. */
    public boolean nextChild(int parentDepth) {
        while (depth >= parentDepth) {
            if (next() == XMLStreamConstants.START_ELEMENT && depth == parentDepth + 1) {
                return true;
            }
        }
        return false;
    }

    public String name() {
        return xml.getLocalName();
    }

    /** Returns the current element with its attributes alone, and stays at its start. */
    public XmlElement tag() {
        int count = xml.getAttributeCount();
        String[] attributes = count == 0 ? NO_ATTRIBUTES : new String[2 * count];
        for (int i = 0; i < count; i++) {
            String namespace = xml.getAttributeNamespace(i);
            boolean relationship = namespace != null && namespace.endsWith("/relationships");
            attributes[2 * i] = relationship ? "r:" + xml.getAttributeLocalName(i) : xml.getAttributeLocalName(i);
            attributes[2 * i + 1] = xml.getAttributeValue(i);
            treeLength += attributes[2 * i + 1].length();
        }
        return new XmlElement(name(), attributes);
    }

    /** Reads the current element to its end. Of alternative content it keeps the first choice. */
    public XmlElement element() {
        treeNodes = 0;
        treeLength = 0;
        return subtree();
    }

    /** Reads the children of the current element one at a time, as the stream is consumed. */
    public Stream<XmlElement> children() {
        int parent = depth;
        return Stream.generate(() -> nextChild(parent) ? element() : XmlElement.NONE)
                .takeWhile(XmlElement::exists);
    }

    private XmlElement subtree() {
        XmlElement element = tag();
        boolean alternatives = element.is("AlternateContent");
        int own = depth;
        for (int event = next(); depth >= own; event = next()) {
            if (event == XMLStreamConstants.START_ELEMENT) {
                XmlElement child = subtree();
                if (!alternatives || element.children().isEmpty()) {
                    element.add(child);
                }
            } else if (!alternatives && (xml.isCharacters() || event == XMLStreamConstants.CDATA)) {
                treeLength += xml.getTextLength();
                element.add(XmlElement.ofText(xml.getText()));
            }
            if (++treeNodes > MAX_TREE_NODES || treeLength > MarkdownWriter.MAX_LENGTH) {
                throw OfficeFailures.tooLarge("has a single slide, paragraph or other part that is too complex");
            }
        }
        return element;
    }

    private int next() {
        int event;
        try {
            tokenLength = 0;
            event = xml.next();
        } catch (XMLStreamException malformed) {
            throw OfficeFailures.damaged();
        }
        if (event == XMLStreamConstants.START_ELEMENT) {
            names.add(name());
            for (int i = 0; i < xml.getAttributeCount(); i++) {
                names.add(xml.getAttributeLocalName(i));
            }
            if (++depth > MAX_DEPTH || names.size() > MAX_NAMES) {
                throw OfficeFailures.damaged();
            }
        } else if (event == XMLStreamConstants.END_ELEMENT) {
            depth--;
        }
        return event;
    }

    private final class TokenBoundedReader extends FilterReader {
        TokenBoundedReader(Reader text) {
            super(text);
        }

        @Override
        public int read(char[] target, int offset, int length) throws IOException {
            int count = super.read(target, offset, length);
            tokenLength += count;
            if (tokenLength > MAX_TOKEN_LENGTH) {
                throw OfficeFailures.tooLarge("has an XML tag of over 8 MB");
            }
            return count;
        }
    }
}

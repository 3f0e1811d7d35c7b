package dev.webctx.html.internal.verdict;

import dev.webctx.html.internal.dom.Visibility;
import dev.webctx.kit.text.Texts;
import dev.webctx.kit.text.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;
import org.jspecify.annotations.Nullable;

/** Walks a document for its own visible text and elements, and stops as soon as there is too much for a notice. */
final class OwnTextCollector implements NodeFilter {
    private static final int MAX_OWN_WORDS = 250;
    private static final int MAX_LINK_WORDS = 600;
    /** A header or menu that was never closed holds the whole page, and shows it by its prose. */
    private static final int MAX_PROSE_IN_MENUS = 400;

    private static final int MAX_ELEMENTS = 20_000;
    private static final int MAX_TEXT_LENGTH = 5000;

    /** Where in the page an element lies. */
    private record Position(boolean boilerplate, boolean main, boolean link, boolean control, int headingLevel) {}

    private final Deque<Position> positions = new ArrayDeque<>(List.of(new Position(false, false, false, false, 0)));
    private final List<TextBlock> blocks = new ArrayList<>();
    private final List<Element> elements = new ArrayList<>();
    private final List<Element> hidden = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();
    private @Nullable Element blockStart;
    private Position blockPosition = positions.element();
    private int blockWords;
    private int blockLinkWords;
    private int ownWords;
    private int ownLinkWords;
    private int allLinkWords;
    private int proseInMenus;
    private int visited;
    private boolean showsHidden;

    private OwnTextCollector() {}

    /** Returns nothing if the page has more text than any substitute for a page. */
    static Optional<PageSummary> summarize(Document dom) {
        OwnTextCollector collector = new OwnTextCollector();
        collector.collect(dom);
        return collector.isLong() ? Optional.empty() : Optional.of(collector.summary(dom));
    }

    private void collect(Document dom) {
        dom.filter(this);
        endBlock();
        // The reader shows what React streamed, a tab's panel, and the content of a nearly empty page, so their text
        // counts.
        showsHidden = true;
        int shownWords = ownWords;
        for (Element element : List.copyOf(hidden)) {
            boolean shownLater =
                    element.id().contains("S:") || element.attr("role").equals("tabpanel");
            if (!isLong() && (shownLater || Visibility.holdsContent(element, shownWords))) {
                element.filter(this);
                endBlock();
            }
        }
    }

    private PageSummary summary(Document dom) {
        if (blocks.stream().anyMatch(TextBlock::inMain)) {
            // Beside a main landmark, a few loose words are a banner or a skip link.
            blocks.removeIf(block -> !block.inMain() && !block.isHeading() && block.words() < TextBlock.SENTENCE_WORDS);
        }
        return new PageSummary(dom, blocks, elements, allLinkWords);
    }

    private boolean isLong() {
        return ownWords > MAX_OWN_WORDS
                || ownLinkWords > MAX_LINK_WORDS
                || proseInMenus > MAX_PROSE_IN_MENUS
                || visited > MAX_ELEMENTS;
    }

    @Override
    public FilterResult head(Node node, int depth) {
        if (node instanceof TextNode words && !words.isBlank()) {
            addText(words);
        } else if (node instanceof Element element) {
            visited++;
            if (PageRegions.hasNoText(element)) {
                return FilterResult.SKIP_ENTIRELY;
            }
            if (PageRegions.isHidden(element) && !(showsHidden && depth == 0)) {
                hidden.add(element);
                return FilterResult.SKIP_ENTIRELY;
            }
            enter(element);
        }
        return isLong() ? FilterResult.STOP : FilterResult.CONTINUE;
    }

    @Override
    public FilterResult tail(Node node, int depth) {
        if (node instanceof Element element) {
            positions.pop();
            if (element.isBlock()) {
                endBlock();
            }
        }
        return FilterResult.CONTINUE;
    }

    private void enter(Element element) {
        if (element.isBlock()) {
            endBlock();
        }
        Position outer = positions.element();
        boolean main = PageRegions.isMain(element);
        Position position = new Position(
                !main && (outer.boilerplate || PageRegions.isBoilerplate(element, outer.main)),
                outer.main || main,
                outer.link || (element.nameIs("a") && element.hasAttr("href")),
                outer.control || element.nameIs("button") || element.nameIs("label"),
                Math.max(outer.headingLevel, PageRegions.headingLevel(element)));
        positions.push(position);
        if (!position.boilerplate) {
            elements.add(element);
        }
    }

    private void addText(TextNode node) {
        Position position = positions.element();
        int words = Words.count(node.getWholeText());
        int linkWords = position.link ? words : 0;
        allLinkWords += linkWords;
        if (position.boilerplate) {
            proseInMenus += words >= TextBlock.SENTENCE_WORDS ? words - linkWords : 0;
        } else if (!position.control) {
            ownWords += words - linkWords;
            ownLinkWords += linkWords;
            blockWords += words;
            blockLinkWords += linkWords;
            if (blockStart == null) {
                blockStart = node.parentElement();
                blockPosition = position;
            }
            text.append(Texts.abbreviate(node.getWholeText().strip(), MAX_TEXT_LENGTH))
                    .append(' ');
        }
    }

    private void endBlock() {
        if (blockStart != null && blockWords > 0) {
            String line = Texts.oneLine(text.toString());
            blocks.add(new TextBlock(
                    blockStart, line, blockWords, blockLinkWords, blockPosition.headingLevel, blockPosition.main));
        }
        blockStart = null;
        blockWords = 0;
        blockLinkWords = 0;
        text.setLength(0);
    }
}

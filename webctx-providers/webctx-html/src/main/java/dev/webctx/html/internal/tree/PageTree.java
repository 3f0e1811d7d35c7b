package dev.webctx.html.internal.tree;

import dev.webctx.html.internal.dom.StreamedContent;
import dev.webctx.html.internal.dom.StyleSheetRules;
import dev.webctx.html.internal.dom.Visibility;
import dev.webctx.html.internal.parse.HtmlDocument;
import dev.webctx.kit.text.Texts;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** What a visitor sees of a page, as nodes in document order. */
public final class PageTree {
    private static final int NODES_PER_CHECK = 2048;

    private final PageNode[] nodes;
    private final List<PageNode> references;
    private final PageMetadata metadata;
    private final List<Element> hidden;
    private final Runnable checkDeadline;

    /** Receives nodes in document order. */
    public interface Visitor {
        /** Returns whether to visit the node's children and then {@link #leave} it. */
        boolean enter(PageNode node);

        void leave(PageNode node);
    }

    PageTree(
            List<PageNode> nodes,
            List<PageNode> references,
            PageMetadata metadata,
            List<Element> hidden,
            Runnable checkDeadline) {
        this.nodes = nodes.toArray(PageNode[]::new);
        this.references = references;
        this.metadata = metadata;
        this.hidden = hidden;
        this.checkDeadline = checkDeadline;
    }

    /**
     * Builds the tree, and may change the document. {@code checkDeadline} is run as this and all later work on the tree
     * goes, and may throw to end it.
     */
    public static PageTree of(HtmlDocument html, Runnable checkDeadline) {
        Document document = html.dom();
        StyleSheetRules styleSheets = new StyleSheetRules(document, html.styles());
        PageTree tree = new TreeBuilder(document, styleSheets, Set.of(), checkDeadline).build();
        if (tree.hidden.stream().anyMatch(StreamedContent::isSegment)) {
            StreamedContent.moveIntoPlace(document);
            tree = new TreeBuilder(document, styleSheets, Set.of(), checkDeadline).build();
        }
        Set<Element> revealed = tree.hiddenMainContent();
        return revealed.isEmpty() ? tree : new TreeBuilder(document, styleSheets, revealed, checkDeadline).build();
    }

    public PageNode root() {
        return nodes[0];
    }

    public PageNode node(int index) {
        return nodes[index];
    }

    public int size() {
        return nodes.length;
    }

    public BitSet allIndexes() {
        BitSet all = new BitSet();
        all.set(0, nodes.length);
        return all;
    }

    /** Returns the node and all below it. */
    public List<PageNode> subtree(PageNode node) {
        return Arrays.asList(nodes).subList(node.index(), node.end());
    }

    /** Returns the links and frames, in document order. */
    public List<PageNode> references() {
        return references;
    }

    public PageMetadata metadata() {
        return metadata;
    }

    public void checkDeadline() {
        checkDeadline.run();
    }

    /** Returns the address of the frame that holds all of the page's content, as it is written, or the empty string. */
    public String contentFrame() {
        return Frames.wholePage(Arrays.asList(nodes));
    }

    /** Returns the text of a subtree, on one line. */
    public String textOf(PageNode node) {
        StringBuilder text = new StringBuilder();
        for (PageNode inner : subtree(node)) {
            boolean breaks = inner.kind().isBlock() || inner.kind() == NodeKind.LINE_BREAK;
            boolean described = inner.kind() == NodeKind.IMAGE || inner.kind() == NodeKind.FRAME;
            boolean power = inner.kind() == NodeKind.SUPERSCRIPT && inner.linkWords() == 0 && endsInDigit(text);
            text.append(breaks ? " " : power ? "^" : "").append(described ? "" : inner.text());
        }
        return Texts.oneLine(text.toString().replace("\u200B", "").replace("\u00AD", ""));
    }

    /** Walks the tree without recursion. */
    public void walk(Visitor visitor) {
        PageNode open = null;
        int at = 0;
        for (int steps = 1; at < nodes.length; steps++) {
            PageNode node = nodes[at];
            if (visitor.enter(node)) {
                open = node;
                at++;
            } else {
                at = node.end();
            }
            while (open != null && open.end() <= at) {
                visitor.leave(open);
                open = open.parent();
            }
            if (steps % NODES_PER_CHECK == 0) {
                checkDeadline.run();
            }
        }
    }

    /** Returns the {@code noscript} and hidden elements that hold the content of a page that shows next to none. */
    private Set<Element> hiddenMainContent() {
        int shown = hidden.isEmpty() ? 0 : ownWords();
        boolean wrappersCount = shown == 0 || !metadata.scripts().isEmpty();
        Set<Element> revealed = new HashSet<>();
        for (Element element : shown < Visibility.NEARLY_EMPTY_WORDS ? hidden : List.<Element>of()) {
            checkDeadline.run();
            if ((wrappersCount || element.nameIs("noscript")) && Visibility.holdsContent(element, shown)) {
                revealed.add(element);
            }
        }
        return revealed;
    }

    private static boolean endsInDigit(StringBuilder text) {
        return !text.isEmpty() && Character.isDigit(text.charAt(text.length() - 1));
    }

    private int ownWords() {
        int elsewhere = Region.LINK.bit() | Region.NAVIGATION.bit() | Region.FOOTER.bit() | Region.CONTROL.bit();
        int words = 0;
        for (int at = 0; at < nodes.length && words < Visibility.NEARLY_EMPTY_WORDS; at++) {
            PageNode node = nodes[at];
            words += node.kind().isContent() && !node.isInAny(elsewhere) ? node.words() : 0;
        }
        return words;
    }
}

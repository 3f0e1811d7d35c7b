package dev.webctx.html.internal.extract.block;

import dev.webctx.html.internal.tree.NodeKind;
import dev.webctx.html.internal.tree.PageNode;
import dev.webctx.html.internal.tree.PageTree;
import dev.webctx.html.internal.tree.Region;

/** A paragraph, heading, code block or table row: the unit that is kept or dropped. */
public final class ContentBlock {
    private static final int PROSE_WORDS = 10;
    private static final int PRICE_WORDS = 5;

    /** The index of its first node, and the index past its last. */
    private final int start;

    private int end;
    /** Its first and last nodes that have words. */
    private final PageNode first;

    private PageNode last;
    /** The lowest element that holds all of its words. */
    private PageNode element;
    /** The heading, row, item or other block node that it stands in. */
    private final PageNode line;

    private int words;
    private int linkWords;
    private int emphasisWords;
    private int codeWords;
    private int links;

    ContentBlock(int start, PageNode first, PageNode line) {
        this.start = start;
        this.end = first.end();
        this.first = first;
        this.last = first;
        this.element = first.kind() == NodeKind.TEXT ? first.parentOrSelf() : first;
        this.line = line;
    }

    /** Returns whether a node is one of those that blocks are made of. */
    static boolean isPart(PageNode node) {
        return node.kind().isContent() && (node.words() > 0 || node.kind() == NodeKind.CODE_BLOCK);
    }

    void add(PageNode content) {
        last = content;
        element = element.commonAncestor(content);
        words += content.words();
        linkWords += content.linkWords();
        emphasisWords += content.isIn(Region.EMPHASIS) ? content.words() : 0;
        codeWords += content.isIn(Region.CODE) ? content.words() : 0;
    }

    void close(int endIndex, int linkCount) {
        end = endIndex;
        links = linkCount;
    }

    public int start() {
        return start;
    }

    public int end() {
        return end;
    }

    public PageNode first() {
        return first;
    }

    public PageNode last() {
        return last;
    }

    public PageNode element() {
        return element;
    }

    public PageNode line() {
        return line;
    }

    public int words() {
        return words;
    }

    public int linkWords() {
        return linkWords;
    }

    public int emphasisWords() {
        return emphasisWords;
    }

    public int codeWords() {
        return codeWords;
    }

    public int links() {
        return links;
    }

    int textHash(PageTree tree) {
        int hash = 0;
        for (int at = first.index(); at <= last.index(); at++) {
            hash = isPart(tree.node(at)) ? 31 * hash + hashOfStart(tree.node(at).text()) : hash;
        }
        return hash;
    }

    public boolean hasPrice(PageTree tree) {
        for (int at = first.index(); at <= last.index(); at++) {
            PageNode part = tree.node(at);
            if (isPart(part)
                    && part.words() <= PRICE_WORDS
                    && !part.isIn(Region.CODE)
                    && hasCurrencySign(part.text())) {
                return true;
            }
        }
        return false;
    }

    /** Returns the words outside links, if the block is long enough to be running text. */
    public int prose() {
        return words >= PROSE_WORDS ? words - linkWords : 0;
    }

    /** Returns whether it is running text, and mostly not links. */
    public boolean isText() {
        return prose() > linkWords;
    }

    public boolean is(NodeKind kind) {
        return line.kind() == kind;
    }

    public boolean isHeading() {
        return element.isIn(Region.HEADING);
    }

    private static boolean hasCurrencySign(String text) {
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == '$' || (c > 0x7F && Character.getType(c) == Character.CURRENCY_SYMBOL)) {
                return true;
            }
        }
        return false;
    }

    private static int hashOfStart(String text) {
        int hash = 0;
        int taken = 0;
        for (int at = 0; at < text.length() && taken < 32; at++) {
            if (text.charAt(at) > ' ') {
                hash = 31 * hash + text.charAt(at);
                taken++;
            }
        }
        return hash;
    }
}

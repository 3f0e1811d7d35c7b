package dev.webctx.html.internal.extract.block;

import dev.webctx.html.internal.tree.NodeKind;
import dev.webctx.html.internal.tree.PageNode;
import dev.webctx.html.internal.tree.PageTree;
import dev.webctx.html.internal.tree.Region;

/**
 * A paragraph, heading, code block or table row: the unit that is kept or dropped.
 *
 * @param start the index of its first node
 * @param end the index past its last node
 * @param first its first node that has words
 * @param last its last node that has words
 * @param element the lowest element that holds all of its words
 * @param line the heading, row, item or other block node that it stands in
 */
public record ContentBlock(
        int start,
        int end,
        PageNode first,
        PageNode last,
        PageNode element,
        PageNode line,
        int words,
        int linkWords,
        int emphasisWords,
        int codeWords,
        int links) {
    private static final int PROSE_WORDS = 10;
    private static final int PRICE_WORDS = 5;

    /** Returns whether a node is one of those that blocks are made of. */
    static boolean isPart(PageNode node) {
        return node.kind().isContent() && (node.words() > 0 || node.kind() == NodeKind.CODE_BLOCK);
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

    /** Returns from 1 to 6 if its line is a heading, else 0. */
    public int headingLevel() {
        return is(NodeKind.HEADING) ? line.level() : 0;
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

package dev.webctx.html.internal.extract;

import dev.webctx.html.internal.tree.NodeKind;
import dev.webctx.html.internal.tree.PageNode;
import dev.webctx.html.internal.tree.Region;

/** A paragraph, heading, code block or table row: the unit that is kept or dropped. */
final class Block {
    private static final int PROSE_WORDS = 10;
    private static final int PRICE_WORDS = 5;

    /** The index of its first node, and the index past its last. */
    final int start;

    int end;
    /** Its first and last nodes that have words. */
    final PageNode first;

    PageNode last;
    /** The lowest element that holds all of its words. */
    PageNode element;
    /** The heading, row, item or other block node that it stands in. */
    final PageNode line;

    int words;
    int linkWords;
    int emphasisWords;
    int codeWords;
    int links;
    int textHash;
    boolean hasPrice;

    Block(int start, PageNode first, PageNode line) {
        this.start = start;
        this.end = first.end();
        this.first = first;
        this.last = first;
        this.element = first.kind() == NodeKind.TEXT ? first.parentOrSelf() : first;
        this.line = line;
    }

    void add(PageNode content) {
        last = content;
        element = element.commonAncestor(content);
        words += content.words();
        linkWords += content.linkWords();
        emphasisWords += content.isIn(Region.EMPHASIS) ? content.words() : 0;
        codeWords += content.isIn(Region.CODE) ? content.words() : 0;
        hasPrice |= content.words() <= PRICE_WORDS && !content.isIn(Region.CODE) && hasCurrencySign(content.text());
        textHash = 31 * textHash + hashOfStart(content.text());
    }

    /** Returns the words outside links, if the block is long enough to be running text. */
    int prose() {
        return words >= PROSE_WORDS ? words - linkWords : 0;
    }

    boolean is(NodeKind kind) {
        return line.kind() == kind;
    }

    boolean isHeading() {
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

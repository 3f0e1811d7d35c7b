package dev.webctx.html.internal.tree;

import dev.webctx.html.internal.dom.ElementInfo;
import dev.webctx.kit.text.Words;
import org.jspecify.annotations.Nullable;

/** A visible element or piece of text. A page's nodes are numbered in document order, so a subtree is a range. */
public final class PageNode {
    /** One very long listing must not outweigh all the rest of its page when the main content is chosen. */
    private static final int MAX_LISTING_WORDS = 200;

    private final int index;
    private final @Nullable PageNode parent;
    private final ElementInfo info;
    private final int depth;
    private final int regions;
    private NodeKind kind;
    private String text = "";
    private String target = "";
    private int end;
    private int words;
    private int linkWords;
    private int images;
    private int innerBlocks;
    private boolean ownWords;
    private boolean struck;

    PageNode(int index, @Nullable PageNode parent, NodeKind kind, ElementInfo info, int ownRegions) {
        this.index = index;
        this.parent = parent;
        this.kind = kind;
        this.info = info;
        this.depth = parent == null ? 0 : parent.depth + 1;
        this.regions = ownRegions | Region.ofKind(kind) | inherited(parent, ownRegions);
        this.end = index + 1;
    }

    /** The main landmark is in no menu or header, even if one of those was left open. */
    private static int inherited(@Nullable PageNode parent, int ownRegions) {
        int ended = (ownRegions & Region.MAIN.bit()) == 0
                ? 0
                : Region.NAVIGATION.bit() | Region.HEADER.bit() | Region.ASIDE.bit();
        return parent == null ? 0 : parent.regions & ~ended;
    }

    public int index() {
        return index;
    }

    /** Returns the index just past the last descendant. */
    public int end() {
        return end;
    }

    /** Returns the index of the next node in a walk that looks only for blocks, and so passes over the words of a line. */
    public int nextTowardBlock() {
        return innerBlocks == 0 ? end : index + 1;
    }

    public @Nullable PageNode parent() {
        return parent;
    }

    /** Returns the parent; the root stands in for its own. */
    public PageNode parentOrSelf() {
        return parent == null ? this : parent;
    }

    public int depth() {
        return depth;
    }

    public NodeKind kind() {
        return kind;
    }

    /** Returns the element that this node stands for; for text, the one around it. */
    public ElementInfo info() {
        return info;
    }

    /** Returns the text, the code, the TeX, or the description of an image or a frame. */
    public String text() {
        return text;
    }

    /** Returns the source of an image or a frame as it was written, or a code block's language. */
    public String target() {
        return target;
    }

    /** Returns the number of words in the subtree. */
    public int words() {
        return words;
    }

    /** Returns how many of the subtree's words are in links. */
    public int linkWords() {
        return linkWords;
    }

    /** Returns the number of images below this node. */
    public int images() {
        return images;
    }

    /** Returns whether it has words that are in none of its child elements. */
    public boolean hasOwnWords() {
        return ownWords;
    }

    /** Returns whether a style strikes the element out, whatever its kind. */
    public boolean isStruck() {
        return struck;
    }

    /** Returns whether a cell names its row or column. */
    public boolean isHeaderCell() {
        return info.tag().equals("th")
                || info.role().endsWith("header")
                || parentOrSelf().parentOrSelf().info.tag().equals("thead");
    }

    public boolean isIn(Region region) {
        return isInAny(region.bit());
    }

    public boolean isInAny(int regionBits) {
        return (regions & regionBits) != 0;
    }

    /** Returns whether it lies in the main landmark or in an article. */
    public boolean isInContent() {
        return isInAny(Region.MAIN.bit() | Region.ARTICLE.bit());
    }

    /** Returns whether the other node is this one or lies below it. */
    public boolean contains(PageNode other) {
        return index <= other.index && other.index < end;
    }

    /** Returns the lowest node that contains both. */
    public PageNode commonAncestor(PageNode other) {
        PageNode ancestor = this;
        while (!ancestor.contains(other)) {
            ancestor = ancestor.parentOrSelf();
        }
        return ancestor;
    }

    /** Returns a heading's level, from 1 to 6. */
    public int level() {
        String tag = info.tag();
        return tag.length() == 2 && tag.charAt(0) == 'h'
                ? tag.charAt(1) - '0'
                : Math.max(1, Math.min(6, info.number("aria-level", 2)));
    }

    /** Returns the number of block nodes and line breaks below this one. */
    int innerBlocks() {
        return innerBlocks;
    }

    void strike() {
        struck = true;
    }

    void setKind(NodeKind other) {
        kind = other;
    }

    void setContent(String content, String contentTarget) {
        text = content;
        target = contentTarget;
        words = kind == NodeKind.IMAGE || kind == NodeKind.FRAME ? 0 : Words.count(content);
        words = kind == NodeKind.CODE_BLOCK ? Math.min(words, MAX_LISTING_WORDS) : words;
        linkWords = isIn(Region.LINK) ? words : 0;
    }

    /** Ends the subtree and hands its totals up, so that each is computed once. */
    void close(int endIndex) {
        end = endIndex;
        if (parent != null) {
            parent.words += words;
            parent.ownWords |= kind == NodeKind.TEXT && words > 0;
            parent.linkWords += linkWords;
            parent.images += images + (kind == NodeKind.IMAGE ? 1 : 0);
            parent.innerBlocks += innerBlocks + (kind.isBlock() || kind == NodeKind.LINE_BREAK ? 1 : 0);
        }
    }
}

package dev.webctx.html.internal.tree;

import dev.webctx.kit.text.Words;
import java.util.HashSet;
import java.util.Set;

/** What a {@link PageNode} means, whatever markup spelled it. */
public enum NodeKind {
    TEXT(false),
    IMAGE(false),
    MATH(false),
    LINE_BREAK(false),
    /** An inline element that adds no meaning. */
    SPAN(false),
    LINK(false),
    EMPHASIS(false),
    STRONG(false),
    DELETED(false),
    SUPERSCRIPT(false),
    SUBSCRIPT(false),
    CODE(false),

    CODE_BLOCK(true),
    DISPLAY_MATH(true),
    RULE(true),
    /** A document that the page embeds, of which only the address is known. */
    FRAME(true),
    /** A paragraph, or a container that adds no meaning. */
    DIVISION(true),
    HEADING(true),
    /** A line that names what follows: a defined term, a summary, the title of a tab or a warning. */
    LABEL(true),
    /** The declaration of a function or type in an API reference. */
    SIGNATURE(true),
    QUOTE(true),
    BULLET_LIST(true),
    NUMBERED_LIST(true),
    ITEM(true),
    /** A table of data. One that only lays a page out is a division, as are its rows and cells. */
    TABLE(true),
    ROW(true),
    CELL(true);

    private static final Set<String> DIVISIONS = new HashSet<>(Words.split("""
            html body div p section article main nav aside header footer dl dd figure figcaption details dialog form
            fieldset address center hgroup search button caption thead tbody tfoot noscript"""));

    private final boolean block;

    NodeKind(boolean block) {
        this.block = block;
    }

    /** Returns whether it starts and ends a line. */
    public boolean isBlock() {
        return block;
    }

    /** Returns whether it is content in itself, and has no children. */
    public boolean isContent() {
        return this == TEXT
                || this == IMAGE
                || this == MATH
                || this == CODE_BLOCK
                || this == DISPLAY_MATH
                || this == FRAME;
    }

    static NodeKind ofTag(String tag) {
        return switch (tag) {
            case "span" -> SPAN;
            case "a" -> LINK;
            case "em", "i", "cite", "dfn", "var" -> EMPHASIS;
            case "strong", "b" -> STRONG;
            case "del", "s", "strike" -> DELETED;
            case "sup" -> SUPERSCRIPT;
            case "sub" -> SUBSCRIPT;
            case "code", "kbd", "samp", "tt" -> CODE;
            case "br" -> LINE_BREAK;
            case "img", "amp-img" -> IMAGE;
            case "hr" -> RULE;
            case "iframe", "frame", "object", "embed" -> FRAME;
            case "pre", "xmp", "listing", "plaintext" -> CODE_BLOCK;
            case "h1", "h2", "h3", "h4", "h5", "h6" -> HEADING;
            case "dt", "summary", "legend" -> LABEL;
            case "blockquote" -> QUOTE;
            case "ul", "menu", "dir" -> BULLET_LIST;
            case "ol" -> NUMBERED_LIST;
            case "li" -> ITEM;
            case "table" -> TABLE;
            case "tr" -> ROW;
            case "td", "th" -> CELL;
            default -> DIVISIONS.contains(tag) ? DIVISION : SPAN;
        };
    }
}

package dev.webctx.html.internal.tree;

/** What an element's classes and attributes suggest, as bits. */
final class Hint {
    static final int HIDDEN = 1;
    /** Shown at some screen width, which outranks a class that hides. */
    static final int RESPONSIVE = 1 << 1;
    /** Never content: a permalink, a copy button, text for screen readers alone. */
    static final int WIDGET = 1 << 2;
    /** May be hidden until a click. */
    static final int PANEL = 1 << 3;

    static final int CONTROLLER = 1 << 4;
    static final int DECORATION = 1 << 5;
    static final int CALLOUT = 1 << 6;
    static final int LABEL = 1 << 7;
    static final int SIGNATURE = 1 << 8;
    static final int MATH = 1 << 9;
    /** Line numbers, if digits are all that it holds. */
    static final int GUTTER = 1 << 10;

    static final int CODE_LINE = 1 << 11;
    static final int TAB_LIST = 1 << 12;
    static final int TAB_PANEL = 1 << 13;
    static final int FOOTNOTE = 1 << 14;
    static final int BLOCK = 1 << 15;
    static final int PREFORMATTED = 1 << 16;

    private Hint() {}
}

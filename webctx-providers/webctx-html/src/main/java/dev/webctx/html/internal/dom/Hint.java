package dev.webctx.html.internal.dom;

/** What an element's classes and attributes suggest, as bits. */
public final class Hint {
    public static final int HIDDEN = 1;
    /** Shown at some screen width, which outranks a class that hides. */
    public static final int RESPONSIVE = 1 << 1;
    /** Never content: a permalink, a copy button, text for screen readers alone. */
    public static final int WIDGET = 1 << 2;
    /** May be hidden until a click. */
    public static final int PANEL = 1 << 3;

    public static final int CONTROLLER = 1 << 4;
    public static final int DECORATION = 1 << 5;
    public static final int CALLOUT = 1 << 6;
    public static final int LABEL = 1 << 7;
    public static final int SIGNATURE = 1 << 8;
    public static final int MATH = 1 << 9;
    /** Line numbers, if digits are all that it holds. */
    public static final int GUTTER = 1 << 10;

    public static final int CODE_LINE = 1 << 11;
    public static final int TAB_LIST = 1 << 12;
    public static final int TAB_PANEL = 1 << 13;
    public static final int FOOTNOTE = 1 << 14;
    public static final int BLOCK = 1 << 15;
    public static final int PREFORMATTED = 1 << 16;

    private Hint() {}
}

package dev.webctx.html.internal.markdown;

import dev.webctx.common.text.Texts;
import dev.webctx.html.internal.dom.Words;
import dev.webctx.html.internal.markdown.Mark.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Collects the text of one paragraph, heading or cell. White space is folded as a browser folds it and kept outside
 * the marks, and a style that is still open at the end goes on in the next paragraph.
 */
final class InlineText {
    /** Stands in the text for an image or a formula, which is markdown already. */
    static final char OBJECT = '\uFFFC';

    private final StringBuilder text = new StringBuilder();
    private final BitSet code = new BitSet();
    private final List<Mark> marks = new ArrayList<>();
    private final List<String> objects = new ArrayList<>();
    private final List<Span> open = new ArrayList<>();
    /** How many of the open spans have text, and so a mark. */
    private int started;

    private int codeDepth;
    private boolean spaceOwed;
    private boolean spaceIsCode;
    private int breaksOwed;

    /** Opens a style, and returns whether it must be closed: one that is open already, or has no effect, need not. */
    boolean open(Style style, String target) {
        for (Span span : open) {
            if (span.style == style) {
                return false;
            }
        }
        return (codeDepth == 0 || !style.isDelimited()) && open.add(new Span(style, target));
    }

    /** Closes the style that was opened last. */
    void close() {
        Span span = open.remove(open.size() - 1);
        if (started > open.size()) {
            started--;
            marks.add(new Mark(text.length(), span, false));
        }
    }

    void openCode() {
        codeDepth++;
    }

    void closeCode() {
        codeDepth--;
    }

    void append(String source) {
        int at = 0;
        while (at < source.length()) {
            int end = endOfPlainRun(source, at);
            if (end > at) {
                appendRun(source, at, end);
                at = end;
            } else {
                int character = source.codePointAt(at);
                int next = at + Character.charCount(character);
                if (character <= Character.MAX_VALUE && Words.isSpace((char) character)) {
                    space();
                } else if (!isInvisible(character)) {
                    appendRun(source, at, next);
                }
                at = next;
            }
        }
    }

    void appendObject(String markdown) {
        startContent(false);
        text.append(OBJECT);
        objects.add(markdown);
    }

    void space() {
        spaceIsCode = codeDepth > 0 && (spaceIsCode || !spaceOwed);
        spaceOwed = true;
    }

    /** Breaks the line, and returns whether it was broken already. */
    boolean lineBreak() {
        return ++breaksOwed > 1;
    }

    /** Returns the last character, or a space at the start of a line or a word. */
    char last() {
        return text.isEmpty() || spaceOwed || breaksOwed > 0 ? ' ' : text.charAt(text.length() - 1);
    }

    boolean isEmpty() {
        return text.isEmpty();
    }

    /** Returns the markdown, and starts anew. */
    String finish(Place place) {
        for (int i = open.size() - 1; i >= 0; i--) {
            Span span = open.get(i);
            if (i < started) {
                marks.add(new Mark(text.length(), span, false));
                open.set(i, new Span(span.style, span.target));
            }
        }
        String markdown = text.isEmpty() ? "" : new InlineMarkdown(text.toString(), code, objects, place).write(marks);
        text.setLength(0);
        code.clear();
        marks.clear();
        objects.clear();
        started = 0;
        return markdown;
    }

    /** Finds the end of the ordinary characters, with single spaces between them, that can be copied at once. */
    private static int endOfPlainRun(String source, int start) {
        int end = start;
        for (int at = start; at < source.length(); at++) {
            char c = source.charAt(at);
            if (c > ' ' && (c < 0x7F || (c > 0xAD && c < 0x1680) || (c > 0x3000 && c < 0xD800))) {
                end = at + 1;
            } else if (c != ' ' || at != end || at == start) {
                break;
            }
        }
        return end;
    }

    private static boolean isInvisible(int c) {
        return Texts.isControl(c) || c == 0xAD || c == 0x200B || c == 0x2060 || c == 0xFEFF || c == OBJECT;
    }

    private void appendRun(String source, int start, int end) {
        startContent(codeDepth > 0);
        if (codeDepth > 0) {
            code.set(text.length(), text.length() + end - start);
        }
        text.append(source.substring(start, end));
    }

    private void startContent(boolean isCode) {
        if (!text.isEmpty() && breaksOwed > 0) {
            text.append('\n');
        } else if (!text.isEmpty() && spaceOwed) {
            if (isCode && spaceIsCode && code.get(text.length() - 1)) {
                code.set(text.length());
            }
            text.append(' ');
        }
        spaceOwed = false;
        breaksOwed = 0;
        for (; started < open.size(); started++) {
            start(started);
        }
    }

    /** A span that begins where an equal one ended continues it. */
    private void start(int index) {
        Span span = open.get(index);
        Mark last = marks.isEmpty() ? null : marks.get(marks.size() - 1);
        if (last != null
                && !last.opens()
                && last.position() == text.length()
                && last.span().style == span.style
                && last.span().target.equals(span.target)) {
            marks.remove(marks.size() - 1);
            open.set(index, last.span());
        } else {
            marks.add(new Mark(text.length(), span, true));
        }
    }
}

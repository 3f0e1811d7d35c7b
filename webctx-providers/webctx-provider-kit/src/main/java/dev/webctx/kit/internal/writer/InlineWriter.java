package dev.webctx.kit.internal.writer;

import dev.webctx.kit.internal.writer.StyleMark.Span;
import dev.webctx.kit.text.Texts;
import dev.webctx.kit.text.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Collects the text of one paragraph, heading or cell. White space is folded as a browser folds it and kept outside
 * the marks, and a style that is still open at the end goes on in the next paragraph. Not thread-safe.
 */
public final class InlineWriter {
    /** Stands in the text for an image or a formula, which is markdown already. */
    static final char OBJECT = '\uFFFC';

    private static final int USUAL_LENGTH = 128;

    /** Made anew for each paragraph, since one character past Latin-1 slows a builder for good. */
    private StringBuilder text = new StringBuilder(USUAL_LENGTH);

    private final BitSet code = new BitSet();
    private final List<StyleMark> marks = new ArrayList<>();
    private final List<String> objects = new ArrayList<>();
    private final List<Span> open = new ArrayList<>();
    /** How many of the open spans have text, and so a mark. */
    private int started;

    private int codeDepth;
    private boolean pendingSpace;
    private boolean spaceIsCode;
    private boolean pendingBreak;
    /** Whether the text has a line break, an object or a character that may need escaping. */
    private boolean hasSpecial;

    /** Returns plain text as one line of markdown. */
    public static String escape(String text, InlineContext context) {
        InlineWriter writer = new InlineWriter();
        writer.append(text);
        return writer.finish(context);
    }

    /** Opens a style, and returns whether it must be closed: one that is open already, or has no effect, need not. */
    public boolean open(InlineStyle style, String target) {
        for (Span span : open) {
            if (span.style == style) {
                return false;
            }
        }
        return (codeDepth == 0 || !style.isDelimited()) && open.add(new Span(style, target));
    }

    /** Closes the style that was opened last. */
    public void close() {
        Span span = open.remove(open.size() - 1);
        if (started > open.size()) {
            started--;
            marks.add(new StyleMark(text.length(), span, false));
        }
    }

    /** Starts a code span. Calls may nest. */
    public void openCode() {
        codeDepth++;
    }

    /** Ends what {@link #openCode()} started. */
    public void closeCode() {
        codeDepth--;
    }

    /** Adds plain text, without its control and zero-width characters. */
    public void append(String source) {
        int at = 0;
        while (at < source.length()) {
            int end = endOfPlainRun(source, at);
            if (end > at) {
                appendRun(source, at, end);
                at = end;
            } else {
                int character = source.codePointAt(at);
                int next = at + Character.charCount(character);
                if (Words.isSpace(character)) {
                    space();
                } else if (!isInvisible(character)) {
                    appendRun(source, at, next);
                }
                at = next;
            }
        }
    }

    /** Adds finished markdown, such as an image or a formula, which is not escaped. */
    public void appendObject(String markdown) {
        startContent(false);
        text.append(OBJECT);
        objects.add(markdown);
        hasSpecial = true;
    }

    /** Adds a space, if more text follows on this line. */
    public void space() {
        spaceIsCode = codeDepth > 0 && (spaceIsCode || !pendingSpace);
        pendingSpace = true;
    }

    /** Breaks the line, if more text follows. */
    public void lineBreak() {
        pendingBreak = true;
    }

    /** Returns the last character, or a line feed at the start of a line. */
    public char last() {
        if (text.isEmpty() || pendingBreak) {
            return '\n';
        }
        return pendingSpace ? ' ' : text.charAt(text.length() - 1);
    }

    /** Returns the length of the plain text so far. */
    public int length() {
        return text.length();
    }

    /** Returns whether there is no text since the last {@link #finish}. */
    public boolean isEmpty() {
        return text.isEmpty();
    }

    /** Returns the markdown, and starts anew. */
    public String finish(InlineContext context) {
        for (int i = open.size() - 1; i >= 0; i--) {
            Span span = open.get(i);
            if (i < started) {
                marks.add(new StyleMark(text.length(), span, false));
                open.set(i, new Span(span.style, span.target));
            }
        }
        String markdown = text.isEmpty()
                ? ""
                : new InlineRenderer(text.toString(), code, objects, hasSpecial, context).write(marks);
        text = text.isEmpty() ? text : new StringBuilder(USUAL_LENGTH);
        code.clear();
        marks.clear();
        objects.clear();
        started = 0;
        hasSpecial = false;
        return markdown;
    }

    /** Finds the end of the ordinary characters, with single spaces between them, that can be copied at once. */
    private int endOfPlainRun(String source, int start) {
        int end = start;
        for (int at = start; at < source.length(); at++) {
            char c = source.charAt(at);
            if (c > ' ' && (c < 0x7F || (c > 0xAD && c < 0x1680) || (c > 0x3000 && c < 0xD800))) {
                end = at + 1;
                hasSpecial |= codeDepth == 0 && Escaper.isSpecial(c);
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
        if (!text.isEmpty() && pendingBreak) {
            text.append('\n');
            hasSpecial = true;
        } else if (!text.isEmpty() && pendingSpace) {
            if (isCode && spaceIsCode && code.get(text.length() - 1)) {
                code.set(text.length());
            }
            text.append(' ');
        }
        pendingSpace = false;
        pendingBreak = false;
        for (; started < open.size(); started++) {
            start(started);
        }
    }

    /** A span that begins where an equal one ended continues it. */
    private void start(int index) {
        Span span = open.get(index);
        StyleMark last = marks.isEmpty() ? null : marks.get(marks.size() - 1);
        if (last != null
                && !last.opens()
                && last.position() == text.length()
                && last.span().style == span.style
                && last.span().target.equals(span.target)) {
            marks.remove(marks.size() - 1);
            open.set(index, last.span());
        } else {
            marks.add(new StyleMark(text.length(), span, true));
        }
    }
}

package dev.webctx.internal.citation;

import dev.webctx.kit.markdown.VisibleText;
import dev.webctx.kit.text.Script;
import dev.webctx.kit.text.Words;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * What is left of a text when white space and typography are set aside. Each of its characters knows its place in the
 * markdown.
 */
final class Wording {
    private static final String IGNORED = "`\u00AD\u200B\u200C\u200D\u200E\u200F\u2060\uFEFF";
    private static final String QUOTES = "\"'‘’‚‛“”„‟«»‹›「」『』′″ʼ´";
    private static final String DASHES = "‐‑‒–—―−";

    private final StringBuilder text = new StringBuilder();
    private int[] offsets = new int[64];
    private boolean spaced;

    /** Takes what a document shows. */
    Wording(VisibleText visible) {
        this(visible, visible::offsetOf);
    }

    /** Takes markdown as it is written. */
    Wording(String markdown) {
        this(markdown, index -> index);
    }

    private Wording(CharSequence source, IntUnaryOperator offsetOf) {
        int start = 0;
        while (start < source.length()) {
            int end = start + Character.charCount(Character.codePointAt(source, start));
            while (end < source.length() && Words.isMark(source.charAt(end))) {
                end++;
            }
            if (end == start + 1 && source.charAt(start) < 0x80) {
                add(plain(source.charAt(start)), offsetOf.applyAsInt(start));
            } else {
                String composed = Normalizer.normalize(source.subSequence(start, end), Normalizer.Form.NFC);
                for (char character : composed.replace("…", "...").toCharArray()) {
                    add(plain(character), offsetOf.applyAsInt(end - 1));
                }
            }
            start = end;
        }
    }

    CharSequence text() {
        return text;
    }

    /** Returns a space for a place before or after the text. */
    char charAt(int index) {
        return index >= 0 && index < text.length() ? text.charAt(index) : ' ';
    }

    int offsetOf(int index) {
        return offsets[index];
    }

    /** Returns whether the character belongs to a word or a number in a script that sets words apart. */
    static boolean isWordPart(char character) {
        if (character < 0x80) {
            return Character.isLetterOrDigit(character);
        }
        return (Character.isLetterOrDigit(character) || Words.isMark(character))
                && !Script.of(character).isUnspaced();
    }

    /** A space counts only where it parts two words, or keeps a number from the mark before it. */
    private void add(char character, int offset) {
        if (character == ' ') {
            spaced = true;
        } else if (IGNORED.indexOf(character) < 0) {
            char last = charAt(text.length() - 1);
            boolean beforeNumber = Character.isDigit(character) && ".,-".indexOf(last) >= 0;
            boolean beforeSign = character == '-' && isWordPart(last);
            if (spaced && (beforeNumber || beforeSign || (isWordPart(last) && isWordPart(character)))) {
                append(' ', offset);
            }
            append(character, offset);
            spaced = false;
        }
    }

    private void append(char character, int offset) {
        if (text.length() == offsets.length) {
            offsets = Arrays.copyOf(offsets, 2 * offsets.length);
        }
        offsets[text.length()] = offset;
        text.append(character);
    }

    private static char plain(char character) {
        if (Character.isWhitespace(character) || Character.isSpaceChar(character) || character == '|') {
            return ' ';
        }
        if (QUOTES.indexOf(character) >= 0) {
            return '\'';
        }
        return DASHES.indexOf(character) >= 0 ? '-' : character;
    }
}

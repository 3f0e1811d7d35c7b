package dev.webctx.pdf.internal.text;

/**
 * Marks raised and lowered characters inside a string, so that 10 to the 6th never reads as 106. Each such character has
 * a private-use character before it. A PDF's own private-use characters are dropped earlier, so it cannot forge a mark.
 */
public final class ScriptMarks {
    public static final char SUPERSCRIPT = '\uE000';
    public static final char SUBSCRIPT = '\uE001';
    public static final char NONE = 0;

    /** The sizes of a script, as shares of its base's size. */
    private static final float SMALLEST = 0.4f;

    private static final float LARGEST = 0.88f;

    /** Signs that mean the same on the baseline. */
    private static final String ALWAYS_RAISED = "®™©°′″'’¹²³";

    private ScriptMarks() {}

    /** Returns the mark for text of this size that stands {@code rise} points above its base, or {@link #NONE}. */
    public static char of(float size, float rise, float baseSize) {
        if (size < SMALLEST * baseSize || size > LARGEST * baseSize) {
            return NONE;
        }
        if (rise > 0.18f * baseSize) {
            return SUPERSCRIPT;
        }
        return rise < -0.07f * baseSize ? SUBSCRIPT : NONE;
    }

    /** Returns whether the character is a mark. */
    public static boolean isMark(char character) {
        return character == SUPERSCRIPT || character == SUBSCRIPT;
    }

    /** Returns the text with the mark before each character. Right-to-left letters get none, as they are reordered. */
    public static String mark(String text, char mark) {
        if (mark == NONE) {
            return text;
        }
        StringBuilder marked = new StringBuilder();
        for (int character : plainText(text).codePoints().toArray()) {
            if (character != ' ' && ALWAYS_RAISED.indexOf(character) < 0 && !WritingSystems.isRightToLeft(character)) {
                marked.append(mark);
            }
            marked.appendCodePoint(character);
        }
        return marked.toString();
    }

    /** Returns the text for places that allow no markup, such as code and titles: a superscript follows a caret. */
    public static String plainText(String text) {
        if (text.indexOf(SUPERSCRIPT) < 0 && text.indexOf(SUBSCRIPT) < 0) {
            return text;
        }
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            if (!isMark(character)) {
                plain.append(character);
            } else if (character == SUPERSCRIPT && (i < 2 || text.charAt(i - 2) != SUPERSCRIPT)) {
                plain.append('^');
            }
        }
        return plain.toString();
    }

    /** Returns the length of the text without the marked characters at its end. */
    public static int endOfBase(String text) {
        int end = text.length();
        while (end >= 2 && isMark(text.charAt(end - 2))) {
            end -= 2;
        }
        return end;
    }
}

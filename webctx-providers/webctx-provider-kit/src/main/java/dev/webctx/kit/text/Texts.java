package dev.webctx.kit.text;

/** Makes text from outside fit to show. */
public final class Texts {

    private static final int BLOCK_LENGTH = 1024;

    private Texts() {}

    /** Folds white space and control characters into single spaces, and trims the ends. */
    public static String oneLine(String text) {
        char[] line = text.toCharArray();
        int length = 0;
        for (char character : line) {
            boolean isGap = character <= ' '
                    || (character > '~' && (Character.isISOControl(character) || Character.isSpaceChar(character)));
            if (!isGap || (length > 0 && line[length - 1] != ' ')) {
                line[length++] = isGap ? ' ' : character;
            }
        }
        return withoutControls(new String(line, 0, length)).strip();
    }

    /** Returns the text as {@linkplain #oneLine one line}, {@linkplain #abbreviate cut} to at most {@code length} characters. */
    public static String shortLine(String text, int length) {
        return abbreviate(oneLine(text), length);
    }

    /** Cuts text to at most {@code length} characters, the last of which is then an ellipsis. */
    public static String abbreviate(String text, int length) {
        if (text.length() <= length) {
            return text;
        }
        int end = Character.isHighSurrogate(text.charAt(length - 2)) ? length - 2 : length - 1;
        return text.substring(0, end).stripTrailing() + "…";
    }

    /** Removes every {@linkplain #isControl control character}. */
    public static String withoutControls(String text) {
        if (!hasControl(text)) {
            return text;
        }
        return text.codePoints()
                .filter(character -> !isControl(character))
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }

    /** This runs over whole pages, and reading a string in blocks is several times as fast until it is fully compiled. */
    private static boolean hasControl(String text) {
        char[] block = new char[Math.min(text.length(), BLOCK_LENGTH)];
        for (int start = 0; start < text.length(); start += block.length) {
            int length = Math.min(block.length, text.length() - start);
            text.getChars(start, start + length, block, 0);
            for (int at = 0; at < length; at++) {
                if ((block[at] < ' ' || block[at] > '~') && isControl(text.codePointAt(start + at))) {
                    return true;
                }
            }
        }
        return false;
    }

    /**
     * Returns whether a character steers a terminal or hides text: controls other than tab and line feed, direction
     * overrides, and the invisible tag characters and supplementary variation selectors that can smuggle instructions to a model.
     */
    public static boolean isControl(int character) {
        return (Character.isISOControl(character) && character != '\n' && character != '\t')
                || character == 0x202D
                || character == 0x202E
                || (character >= 0xE0000 && character <= 0xE01EF);
    }
}

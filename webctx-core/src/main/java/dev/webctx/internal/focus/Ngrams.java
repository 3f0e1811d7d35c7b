package dev.webctx.internal.focus;

import dev.webctx.kit.text.Script;
import dev.webctx.kit.text.Words;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;

/** Cuts text into each word's 4-grams, edges marked; in Chinese and Japanese, into single characters and pairs. A name
 * such as {@code work_mem}, {@code 23505} or {@code C++} also counts as a whole, since its parts stand in many others. */
final class Ngrams {
    private static final int GRAM = 4;
    private static final long EDGE = ' ';
    private static final int ASCII = 0x80;
    private static final int LOWER_CASE_BIT = 0x20;
    private static final long NAME_MULTIPLIER = 1_000_003;
    private static final int END_OF_LATIN = 0x250;
    private static final int PIECE_LENGTH = 4096;
    private static final char[] FOLDED = foldedLatin();
    private static final char[] TARGET = "(http".toCharArray();

    private final LongConsumer consumer;
    private char[] buffer = {};
    private long window = EDGE;
    private int letters;
    private long previousDense;
    private int count;

    // A hash of the run of letters, digits and marks so far, and whether it has more than letters.
    private long name;
    private boolean isName;

    Ngrams(LongConsumer consumer) {
        this.consumer = consumer;
    }

    /** Hands over each n-gram of a part of a text, packed into a number, and returns how many there were. A link's target has none. */
    int add(String text, int start, int end) {
        int length = read(text, start, end);
        int before = count;
        int at = 0;
        while (at < length) {
            char unit = buffer[at];
            if (unit < ASCII) {
                addAscii(unit);
            } else if (!Character.isLowSurrogate(unit)) {
                add(Character.codePointAt(buffer, at, length));
            }
            at = unit == ']' ? endOfTarget(at + 1, length) : at + 1;
        }
        addAscii(' ');
        return count - before;
    }

    /** Returns whether an n-gram stands for a whole name. */
    static boolean isName(long gram) {
        return gram < 0;
    }

    /** Returns the text in lower case, with its Latin letters bare of accents. */
    static String folded(String text) {
        char[] letters = text.toCharArray();
        for (int at = 0; at < letters.length; at++) {
            letters[at] = (char) fold(letters[at]);
        }
        return new String(letters);
    }

    /** Takes from some {@linkplain #folded folded} stems those that a text has, and returns whether it has any. */
    static boolean removeFound(List<String> stems, String text) {
        int before = stems.size();
        int overlap = stems.stream().mapToInt(String::length).max().orElse(0);
        // In pieces, since most stems stand near the start of a page.
        for (int start = 0; start < text.length() && !stems.isEmpty(); start += PIECE_LENGTH) {
            String piece = folded(text.substring(start, Math.min(text.length(), start + PIECE_LENGTH + overlap)));
            stems.removeIf(piece::contains);
        }
        return stems.size() < before;
    }

    private static int fold(int letter) {
        return letter < FOLDED.length ? FOLDED[letter] : Character.toLowerCase(letter);
    }

    private static char[] foldedLatin() {
        char[] folded = new char[END_OF_LATIN];
        for (char letter = 0; letter < folded.length; letter++) {
            folded[letter] = Character.toLowerCase(Normalizer.normalize(String.valueOf(letter), Normalizer.Form.NFD)
                    .charAt(0));
        }
        return folded;
    }

    /** Copies the text to the buffer in its compatibility form, and returns its length there. */
    private int read(String text, int start, int end) {
        buffer = buffer.length < end - start ? new char[2 * (end - start)] : buffer;
        text.getChars(start, end, buffer, 0);
        int bits = 0;
        for (int at = 0; at < end - start; at++) {
            bits |= buffer[at];
        }
        String part = bits < ASCII ? "" : text.substring(start, end);
        if (part.isEmpty() || Normalizer.isNormalized(part, Normalizer.Form.NFKC)) {
            return end - start;
        }
        buffer = Normalizer.normalize(part, Normalizer.Form.NFKC).toCharArray();
        return buffer.length;
    }

    private int endOfTarget(int start, int length) {
        if (start + TARGET.length > length
                || !Arrays.equals(buffer, start, start + TARGET.length, TARGET, 0, TARGET.length)) {
            return start;
        }
        int at = start;
        while (at < length && buffer[at] > ' ' && buffer[at] != ')') {
            at += buffer[at] == '\\' ? 2 : 1;
        }
        return at;
    }

    /** The fast path for most text, with no look-up in Unicode's tables. */
    private void addAscii(char character) {
        int lower = character | LOWER_CASE_BIT;
        if ((lower >= 'a' && lower <= 'z') || (character >= '0' && character <= '9')) {
            addLetter(lower);
        } else {
            endWord();
        }
        addToName(character);
        previousDense = 0;
    }

    private void addToName(char character) {
        boolean letter = letters > 0 && character > '9';
        if (letters > 0 || character == '_' || (name != 0 && (character == '+' || character == '#'))) {
            name = name * NAME_MULTIPLIER + fold(character);
            isName |= !letter;
        } else {
            endName();
        }
    }

    private void endName() {
        if (isName) {
            consumer.accept(name | Long.MIN_VALUE);
        }
        name = 0;
        isName = false;
    }

    private void add(int character) {
        endName();
        boolean wordPart = Character.isLetterOrDigit(character) || Words.isMark(character);
        boolean dense = wordPart && Script.of(character).isDense();
        if (wordPart && !dense) {
            addLetter(fold(character));
        } else {
            endWord();
        }
        if (dense) {
            emit(character);
            if (previousDense != 0) {
                emit((previousDense << Integer.SIZE) | character);
            }
        }
        previousDense = dense ? character : 0;
    }

    private void addLetter(int letter) {
        window = (window << Character.SIZE) ^ letter;
        if (++letters >= GRAM - 1) {
            emit(window);
        }
    }

    private void endWord() {
        if (letters > 0) {
            emit((window << Character.SIZE) ^ EDGE);
            window = EDGE;
            letters = 0;
        }
    }

    private void emit(long gram) {
        count++;
        consumer.accept(gram);
    }
}

package dev.webctx.kit.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Finds words, and counts them so that a text weighs about the same in any script. */
public final class Words {
    // Weights are in tenths of a word.
    private static final int WORD = 10;
    private static final int IDEOGRAPH = 6;
    private static final int KANA = 3;
    private static final int UNSPACED_LETTER = 2;

    private static final byte[] ASCII_WORD_PARTS = new byte[0x80];

    static {
        for (char c = 0; c < ASCII_WORD_PARTS.length; c++) {
            ASCII_WORD_PARTS[c] = (byte) (isWordPart(c) ? 1 : 0);
        }
    }

    private Words() {}

    /** Returns the number of words, which is zero only if the text has no letter or digit. */
    public static int count(String text) {
        int tenths = 0;
        // As numbers, since a branch at each end of a word would be mispredicted.
        int inWord = 0;
        char[] characters = text.toCharArray();
        for (char c : characters) {
            int letter;
            if (c < ASCII_WORD_PARTS.length) {
                letter = ASCII_WORD_PARTS[c];
            } else {
                int unspaced = unspacedWeight(c);
                letter = unspaced == 0 && isWordPart(c) ? 1 : 0;
                tenths += unspaced;
            }
            tenths += WORD * (letter & ~inWord);
            inWord = letter;
        }
        return (tenths + WORD - 1) / WORD;
    }

    /** Returns what stands between ASCII white space, such as the names in a class attribute, in a new list. */
    public static List<String> split(String text) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int at = 0; at <= text.length(); at++) {
            if (at == text.length() || text.charAt(at) <= ' ') {
                if (at > start) {
                    words.add(text.substring(start, at));
                }
                start = at + 1;
            }
        }
        return words;
    }

    /** Returns the {@linkplain #split words} of a list that is written as text. */
    public static Set<String> setOf(String list) {
        return Set.copyOf(split(list));
    }

    /** Returns whether a character is white space in HTML or shows as a space. */
    public static boolean isSpace(int c) {
        return c <= ' ' ? c == ' ' || (c >= '\t' && c <= '\r') : c >= 0xA0 && Character.isSpaceChar(c);
    }

    /** Returns whether a character is an accent or a vowel sign, which belongs to the letter before it. */
    public static boolean isMark(int c) {
        int type = Character.getType(c);
        return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
    }

    private static boolean isWordPart(char c) {
        return Character.isLetterOrDigit(c) || c == '_' || c == 0xAD || (isMark(c) && c < 0x2000);
    }

    private static int unspacedWeight(char c) {
        return switch (Script.of(c)) {
            case HAN -> IDEOGRAPH;
            case KANA -> KANA;
            case SOUTHEAST_ASIAN -> UNSPACED_LETTER;
            case HANGUL, OTHER -> 0;
        };
    }
}

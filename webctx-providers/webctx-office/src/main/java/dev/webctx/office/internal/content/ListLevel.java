package dev.webctx.office.internal.content;

import java.util.Locale;

/**
 * How one level of a list is labelled.
 *
 * @param pattern the label, in which {@code %1} stands for the number at the first level, and so on
 * @param restartsAfter how many of the outermost levels make this one count anew
 */
public record ListLevel(Numerals numerals, String pattern, int start, int restartsAfter) {
    public static final ListLevel BULLET = new ListLevel(Numerals.NONE, "•", 1);

    private static final int[] ROMAN_VALUES = {1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1};
    private static final String[] ROMAN = {"M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"};
    private static final int MAX_IN_LETTERS = 3999;

    /** Any other system of numerals is shown as {@code DECIMAL}. */
    public enum Numerals {
        DECIMAL,
        TWO_DIGITS,
        LOWER_LETTERS,
        UPPER_LETTERS,
        LOWER_ROMAN,
        UPPER_ROMAN,
        NONE
    }

    public ListLevel(Numerals numerals, String pattern, int start) {
        this(numerals, pattern, start, ListCounter.LEVELS);
    }

    String format(int number) {
        if (numerals != Numerals.NONE && (number < 1 || number > MAX_IN_LETTERS)) {
            return Integer.toString(number);
        }
        return switch (numerals) {
            case DECIMAL -> Integer.toString(number);
            case TWO_DIGITS -> (number < 10 ? "0" : "") + number;
            case LOWER_LETTERS -> letters('a', number);
            case UPPER_LETTERS -> letters('A', number);
            case LOWER_ROMAN -> roman(number).toLowerCase(Locale.ROOT);
            case UPPER_ROMAN -> roman(number);
            case NONE -> "";
        };
    }

    private static String letters(char first, int number) {
        return Character.toString(first + (number - 1) % 26).repeat(1 + (number - 1) / 26);
    }

    private static String roman(int number) {
        StringBuilder roman = new StringBuilder();
        int rest = number;
        for (int i = 0; i < ROMAN.length; i++) {
            roman.append(ROMAN[i].repeat(rest / ROMAN_VALUES[i]));
            rest %= ROMAN_VALUES[i];
        }
        return roman.toString();
    }
}

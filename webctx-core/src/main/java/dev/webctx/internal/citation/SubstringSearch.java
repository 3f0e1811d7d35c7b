package dev.webctx.internal.citation;

import java.util.function.IntPredicate;

/** Knuth-Morris-Pratt search. {@link String#indexOf} takes quadratic time on repetitive text. */
final class SubstringSearch {
    private final char[] pattern;
    /** For each prefix of the pattern, the length of the longest shorter prefix that also ends it. */
    private final int[] borders;

    /** The pattern must not be empty. */
    SubstringSearch(String pattern) {
        this.pattern = pattern.toCharArray();
        borders = new int[pattern.length() + 1];
        for (int length = 2; length < borders.length; length++) {
            borders[length] = advance(borders[length - 1], this.pattern[length - 1]);
        }
    }

    int length() {
        return pattern.length;
    }

    /** Hands over the start of each match, overlapping ones too, for as long as the action returns true. */
    void forEachMatch(CharSequence text, IntPredicate action) {
        int matched = 0;
        for (int i = 0; i < text.length(); i++) {
            matched = advance(matched, text.charAt(i));
            if (matched == pattern.length) {
                if (!action.test(i + 1 - matched)) {
                    return;
                }
                matched = borders[matched];
            }
        }
    }

    private int advance(int matched, char next) {
        int length = matched;
        while (length > 0 && pattern[length] != next) {
            length = borders[length];
        }
        return pattern[length] == next ? length + 1 : 0;
    }
}

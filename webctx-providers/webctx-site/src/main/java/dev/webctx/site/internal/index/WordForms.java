package dev.webctx.site.internal.index;

import java.util.regex.Pattern;

/**
 * Tells how likely two words are forms of one. Sphinx stems its words by one of some twenty stemmers without saying
 * which, so forms are matched by their common beginning instead.
 */
final class WordForms {
    /** Forms of a word share at least this many letters. */
    static final int SHORTEST_STEM = 3;

    private static final double INFLECTED = 0.9;
    private static final double RELATED = 0.6;
    private static final int LONGEST_ENDING = 7;
    private static final Pattern INFLECTION = Pattern.compile("|[eiy]|s|[ei]?e[dnrs]|ings?|(at)?ions?|ung(en)?");
    private static final Pattern DOUBLED = Pattern.compile("(.)\\1(ing|ed)");

    private WordForms() {}

    /** Returns 1 for the same word, 0 for unrelated ones, and else something between. */
    static double likeness(String one, String other) {
        int shortest = Math.min(one.length(), other.length());
        int longest = Math.max(one.length(), other.length());
        int shared = 0;
        while (shared < shortest && one.charAt(shared) == other.charAt(shared)) {
            shared++;
        }
        if (shared == longest) {
            return 1;
        }
        if (shared < SHORTEST_STEM || longest - shared > LONGEST_ENDING || hasDigit(one) || hasDigit(other)) {
            return 0;
        }
        if (areInflections(one, other, shared) || (shared > SHORTEST_STEM && areInflections(one, other, shared - 1))) {
            return INFLECTED;
        }
        double share = (double) shared / longest;
        boolean related = shared > SHORTEST_STEM && share >= 0.55 && shortest - shared <= (shared > 4 ? 2 : 0);
        return related ? RELATED * share : 0;
    }

    private static boolean hasDigit(String word) {
        return word.chars().anyMatch(Character::isDigit);
    }

    private static boolean areInflections(String one, String other, int stem) {
        return isInflected(one, stem) && isInflected(other, stem);
    }

    private static boolean isInflected(String word, int stem) {
        return INFLECTION.matcher(word).region(stem, word.length()).matches()
                || DOUBLED.matcher(word).region(stem - 1, word.length()).matches();
    }
}

package dev.webctx.internal.claim;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The words of English that the comparison knows. Every method takes a token's key. */
final class English {
    private static final Set<String> FUNCTION_WORDS = words("""
            a an the this that these those it its he she they them his her their him we our us you your i my me
            is are was were be been being am has have had having do does did will would shall should can could may
            might must of in on at to for from by with as into onto about than then there here so such and or but if
            when while which who whom whose what where how also both each any some other very just too however
            it're they're we're you're you'll they've""");
    // No other widely written language has these.
    private static final Set<String> DISTINCTIVE = words("""
            the and with that this are not from which does must when it its can should would were been has have
            they their his she you your if or""");
    private static final Set<String> NEGATIONS = words("not no never cannot neither nor none nothing without");
    // These say "not" in other words, so a clause that has one is not compared for negation.
    private static final Set<String> NEGATIVE_STEMS = words("""
            fail lack avoid prevent forbid forbidden prohibit refus reject deni deny ignor omit skip exclud except
            unless until only instead rather absent miss off fals empty optional stop block illegal imposs immutabl
            invalid incompatibl insecur insensitiv independent error wrong rais throw fre less fewer seldom rar hard
            zero remov drop""");
    static final Set<String> CONJUNCTIONS = words("but if when while unless because although whereas otherwise");
    static final Set<String> HEDGES =
            words("about around approximately roughly nearly almost over under than some estimated least circa");
    private static final Set<String> ABBREVIATIONS = words("mr mrs ms dr st vs cf fig jr sr inc approx");
    static final Set<String> CONDITIONS = words("if unless provided except only until");
    static final Set<String> UNIVERSALS = words("always any anyone all every whatever whenever however regardless");
    // Each scale has its words for more, and then those for less.
    private static final List<Set<String>> DIRECTIONS = Stream.of(
                    "more higher highest larger largest greater above over longer",
                    "less fewer lower lowest smaller smallest below under shorter",
                    "maximum",
                    "minimum",
                    "faster fastest",
                    "slower slowest",
                    "after",
                    "before")
            .map(English::words)
            .toList();
    private static final Map<String, Integer> CARDINALS = numbered("""
            zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
            seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety""");
    private static final Map<String, Integer> ORDINALS = numbered("""
            zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
            fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth thirtieth fortieth fiftieth""");
    private static final Map<String, Integer> OTHER_COUNTS =
            Map.of("once", 1, "single", 1, "twice", 2, "dozen", 12, "hundred", 100, "thousand", 1_000);
    private static final Map<String, Double> SCALES =
            Map.of("hundred", 1e2, "thousand", 1e3, "million", 1e6, "billion", 1e9, "bn", 1e9, "trillion", 1e12);
    private static final List<String> ENDINGS = List.of("ing", "ed", "es", "ly", "s", "e");
    private static final int SHORTEST_STEM = 3;
    private static final double LEAST_DISTINCTIVE_SHARE = 0.04;
    // Other languages have a few of the function words too, such as "a", "in" and "no".
    private static final double LEAST_FUNCTION_SHARE = 0.3;

    private English() {}

    static boolean isLanguageOf(List<Token> tokens) {
        int words = 0;
        int distinctive = 0;
        int function = 0;
        for (Token token : tokens) {
            if (token.type() == Token.Type.WORD) {
                words++;
                distinctive += DISTINCTIVE.contains(token.key()) || token.key().endsWith("n't") ? 1 : 0;
                function += isFunctionWord(token.key()) ? 1 : 0;
            }
        }
        return (distinctive > 0 && distinctive >= LEAST_DISTINCTIVE_SHARE * words)
                || (function > 1 && function >= LEAST_FUNCTION_SHARE * words);
    }

    static boolean isFunctionWord(String key) {
        return FUNCTION_WORDS.contains(key) || isNegation(key);
    }

    static boolean isNegation(String key) {
        return NEGATIONS.contains(key) || key.endsWith("n't");
    }

    static boolean hasNegativeMeaning(String key) {
        return NEGATIVE_STEMS.contains(withoutEnding(key))
                || NEGATIVE_STEMS.contains(key)
                || key.startsWith("non")
                || key.startsWith("impossib")
                || key.startsWith("except")
                || key.matches("un(?!der|i[toqvfx])\\w{3,}|dis(?:abl|allow|card|cour)\\w*|\\w{3,}less");
    }

    static boolean isAbbreviation(String key) {
        return ABBREVIATIONS.contains(key)
                || (key.length() < 5 && LocaleNames.of(true).month(key) > 0);
    }

    /** Returns a number for a word of comparison, of which its opposite has the negative, and 0 for any other word. */
    static int direction(String key) {
        for (int i = 0; i < DIRECTIONS.size(); i++) {
            if (DIRECTIONS.get(i).contains(key)) {
                return (i / 2 + 1) * (i % 2 == 0 ? 1 : -1);
            }
        }
        return 0;
    }

    /** Returns the value of a word such as "five", or -1. */
    static int cardinal(String key) {
        return CARDINALS.getOrDefault(key, -1);
    }

    /** Returns the value of any word for a number, such as "five", "fifth" or "twice", or -1. */
    static int number(String key) {
        return CARDINALS.getOrDefault(key, ORDINALS.getOrDefault(key, OTHER_COUNTS.getOrDefault(key, -1)));
    }

    /** Returns what a word such as "million" multiplies by, or 1. */
    static double scale(String key) {
        return SCALES.getOrDefault(key, 1.0);
    }

    static String withoutEnding(String key) {
        for (String ending : ENDINGS) {
            int length = key.length() - ending.length();
            if (length >= SHORTEST_STEM && key.endsWith(ending) && !key.endsWith("ss")) {
                boolean doubled = length > SHORTEST_STEM
                        && key.charAt(length - 1) == key.charAt(length - 2)
                        && "lsf".indexOf(key.charAt(length - 1)) < 0;
                return key.substring(0, doubled ? length - 1 : length).replace('y', 'i');
            }
        }
        return key.replace('y', 'i');
    }

    private static Set<String> words(String list) {
        return Set.of(list.split("\\s+"));
    }

    /** Numbers the words from 0 to 20 by ones, and the rest by tens. */
    private static Map<String, Integer> numbered(String list) {
        Map<String, Integer> values = new HashMap<>();
        for (String word : list.split("\\s+")) {
            int place = values.size();
            values.put(word, place <= 20 ? place : 10 * (place - 18));
        }
        return values;
    }
}

package dev.webctx.internal.focus;

import dev.webctx.kit.text.Script;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The words of a focus. A reply names those that the page lacks, so that a model need not read on to learn that. */
public final class FocusWords {
    private static final int SHORTEST_STEM = 4;
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}]*+");

    /** Short words in lower case say little in any language. These are the longer ones of English questions. */
    private static final Pattern SAYS_LITTLE = Pattern.compile(
            "\\p{Ll}{1,3}|.|(?i:how|who|why|can|the|are|did|what|when|where|which|whose|does|many|much|long|often|should|would|could|about|with|from|that|this|there|have|were)");

    private FocusWords() {}

    /** Returns the words that the page has in no form, as the focus spells them. */
    public static List<String> absent(String focus, SplitPage page) {
        List<String> lacking = page.lacking(stems(focus));
        return words(focus)
                .filter(word -> isWord(word) && lacking.contains(stem(word)))
                .toList();
    }

    /** Returns whether the focus has words, and the page has none of them. */
    public static boolean allAbsent(String focus, SplitPage page) {
        long words = words(focus).count();
        return words > 0 && absent(focus, page).size() == words;
    }

    /** Returns the stems of the words, {@linkplain Ngrams#folded folded}. */
    static List<String> stems(String focus) {
        return words(focus)
                .filter(FocusWords::isWord)
                .map(FocusWords::stem)
                .distinct()
                .toList();
    }

    private static Stream<String> words(String focus) {
        return WORD.matcher(focus)
                .results()
                .map(MatchResult::group)
                .filter(word -> !SAYS_LITTLE.matcher(word).matches())
                .distinct();
    }

    /** A long run of a script without spaces is a phrase. */
    private static boolean isWord(String run) {
        return run.length() <= SHORTEST_STEM
                || run.codePoints().noneMatch(letter -> Script.of(letter).isUnspaced());
    }

    /** The last third of a word may be its ending. */
    private static String stem(String word) {
        int length = Math.max(SHORTEST_STEM, (2 * word.length() + 1) / 3);
        boolean whole = length >= word.length() || word.chars().anyMatch(Character::isDigit);
        return Ngrams.folded(whole ? word : word.substring(0, length));
    }
}

package dev.webctx.site.internal.index;

import static java.util.stream.Collectors.joining;

import dev.webctx.common.text.Texts;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a search asks for.
 *
 * @param words the distinct words that carry its meaning
 * @param gist the text without the words that only make it a question
 * @param keyword a phrase that hits must show, in lower case, or the empty string
 */
public record Query(String text, List<String> words, String gist, String keyword) {
    private static final int MAX_WORDS = 32;
    private static final int SHORT_QUERY_WORDS = 2;

    /** Sphinx leaves many of these out of its index, where they would then pass for rare. */
    private static final Set<String> FILLERS = Set.of("""
            a about an and are as at be but by can could do does for from how i if in into is it its me my no not of
            on or should such that the their them then there these they this to was what when where which who why will
            with would you your wie ich kann man der die das den dem ein eine einen einem und mit von zu im ist fur
            comment je le la les un une de des du et est que quel pour dans como el los las una en para por con""".split("\\s"));

    /** Analyses a query and its keyword, which may be empty. */
    public static Query of(String text, String keyword) {
        String asked = (text + " " + keyword).strip();
        String[] typed = asked.split("\\s+");
        String meant = Stream.of(typed)
                .filter(word -> !FILLERS.containsAll(wordsOf(word)))
                .collect(joining(" "));
        // In "for loop" or "with statement" the small word is the subject.
        String gist = meant.isEmpty() || typed.length <= SHORT_QUERY_WORDS ? asked : meant;
        return new Query(
                text,
                wordsOf(gist).stream().limit(MAX_WORDS).toList(),
                gist,
                Texts.oneLine(keyword).toLowerCase(Locale.ROOT));
    }

    /** Returns whether a text holds a form of any of the words. */
    boolean isTouchedBy(String other) {
        return wordsOf(other).stream()
                .anyMatch(found -> words.stream().anyMatch(word -> WordForms.likeness(word, found) > 0));
    }

    /** Returns whether one of the texts holds the keyword, as any does if there is none. */
    boolean keywordIsIn(String... shown) {
        return keyword.isEmpty()
                || Stream.of(shown).anyMatch(one -> one.toLowerCase(Locale.ROOT).contains(keyword));
    }

    private static Set<String> wordsOf(String text) {
        Set<String> words = new LinkedHashSet<>();
        Words.forEach(text, words::add);
        return words;
    }
}

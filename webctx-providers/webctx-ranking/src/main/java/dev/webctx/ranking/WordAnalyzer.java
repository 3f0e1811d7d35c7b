package dev.webctx.ranking;

import dev.webctx.kit.text.Script;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.lucene.analysis.miscellaneous.ASCIIFoldingFilter;
import org.tartarus.snowball.SnowballStemmer;

/** Turns words into terms, for one language. Pages and queries both go through it. Not thread-safe. */
final class WordAnalyzer {
    private static final Pattern APOSTROPHES = Pattern.compile("(?i)['’]s$|^(?:qu|[ldjn])['’](?=\\p{L}{2})|['’]");
    private static final Pattern PART = Pattern.compile(
            "\\p{Lu}{2,}+s(?!\\p{Ll})|\\p{Lu}+(?!\\p{Ll})|\\p{Lu}?[\\p{Ll}\\p{Lo}\\p{Lm}\\p{M}]+|\\p{N}+");
    private static final double IDENTIFIER_WEIGHT = 0.6;
    private static final double CHARACTER_WEIGHT = 0.5;
    private static final int GRAM_LENGTH = 4;
    private static final double ONE_OF_TWO_STEMS_WEIGHT = 0.6;

    /** A term, and how much it counts in a query. */
    record WeightedTerm(String text, double weight) {}

    private final Language language;
    private final SnowballStemmer stemmer;
    private final Map<String, String> stemsByWord = new HashMap<>();
    private final Map<String, List<WeightedTerm>> termsByStem = new HashMap<>();

    WordAnalyzer(Language language) {
        this.language = language;
        this.stemmer = language.newStemmer();
    }

    /** Returns the word in lower case and without apostrophes, as stop lists have it. */
    static String plain(String word) {
        return withoutApostrophes(word).toLowerCase(Locale.ROOT);
    }

    Language language() {
        return language;
    }

    List<WeightedTerm> terms(String word) {
        if (WordScanner.isOperator(word)) {
            return List.of(new WeightedTerm(word, 1));
        }
        if (WordScanner.isUnspaced(word.codePointAt(0))) {
            return charactersAndPairs(word);
        }
        if (word.endsWith("++") || word.endsWith("#")) {
            return nameWithSigns(word);
        }
        return isPlainAscii(word) ? termsOfSimpleWord(word) : termsOfIdentifier(word);
    }

    /** Returns the one term that stands for a word as a whole, however its parts are joined and with or without accents. */
    String whole(String word) {
        String plain = plain(word);
        return stem(fold(
                WordScanner.isOperator(plain) ? plain : plain.replace("-", "").replace("_", "")));
    }

    /** Returns a word's stem, and its stem when typed without accents if that differs: stemmers need them. */
    List<String> stems(String word) {
        String stem = stem(word);
        String folded = fold(word);
        String unaccented = folded.equals(word) ? stem : stem(folded);
        return stem.equals(unaccented) ? List.of(stem) : List.of(stem, unaccented);
    }

    /** Returns the terms of the stems in another program's index. */
    List<WeightedTerm> termsOfStems(List<String> stems) {
        List<WeightedTerm> terms = new ArrayList<>();
        for (String stem : stems) {
            terms.addAll(termsByStem.computeIfAbsent(
                    stem,
                    unused -> WordScanner.words(stem.toLowerCase(Locale.ROOT)).stream()
                            .flatMap(word -> termsOfStem(word).stream())
                            .toList()));
        }
        return terms;
    }

    /** Returns the terms of a word that has been stemmed already. Stemming it again could shorten it further. */
    private List<WeightedTerm> termsOfStem(String stem) {
        boolean unstemmed = WordScanner.isOperator(stem) || WordScanner.isUnspaced(stem.codePointAt(0));
        if (unstemmed || (language == Language.ENGLISH_PORTER && !fold(stem).equals(stem))) {
            return terms(stem);
        }
        String[] parts = stem.split("[-_]+");
        if (parts.length == 1 && language.hasCompounds()) {
            return withGrams(fold(stem));
        }
        List<WeightedTerm> terms = new ArrayList<>();
        terms.add(new WeightedTerm(fold(String.join("", parts)), 1));
        for (int i = 0; parts.length > 1 && i < parts.length; i++) {
            // A stemmer changes only the end of an identifier.
            terms.add(new WeightedTerm(i == parts.length - 1 ? fold(parts[i]) : stem(parts[i]), IDENTIFIER_WEIGHT));
        }
        return terms;
    }

    /** C is not C++, but {@code count++} has a count. */
    private List<WeightedTerm> nameWithSigns(String word) {
        String name = word.substring(0, word.length() - (word.endsWith("#") ? 1 : 2));
        List<WeightedTerm> terms = new ArrayList<>(name.length() > 1 ? terms(name) : List.of());
        int lastPart = Math.max(name.lastIndexOf('-'), name.lastIndexOf('.')) + 1;
        terms.add(new WeightedTerm(word.substring(lastPart).toLowerCase(Locale.ROOT), 1));
        return terms;
    }

    private List<WeightedTerm> termsOfSimpleWord(String word) {
        List<String> stems = stems(word);
        double weight = stems.size() == 1 ? 1 : ONE_OF_TWO_STEMS_WEIGHT;
        List<WeightedTerm> terms = new ArrayList<>();
        for (String stem : stems) {
            terms.addAll(
                    terms.isEmpty() && language.hasCompounds()
                            ? withGrams(stem)
                            : List.of(new WeightedTerm(stem, weight)));
        }
        return terms;
    }

    /** An identifier or a word with hyphens is found by its parts, by each name between its dots, and as a whole. */
    private List<WeightedTerm> termsOfIdentifier(String written) {
        String word = withoutApostrophes(written);
        String[] names = word.split("\\.");
        List<WeightedTerm> terms = new ArrayList<>();
        for (String name : names) {
            List<String> parts = new ArrayList<>();
            for (Matcher part = PART.matcher(name); part.find(); ) {
                parts.add(part.group());
            }
            if (names.length == 1 && parts.size() == 1) {
                return termsOfSimpleWord(parts.get(0));
            }
            // The nouns around a hyphen may be compounds themselves, as in "API-Zugriffsschlüssel".
            boolean hyphenated = name.indexOf('-') > 0;
            for (String part : parts) {
                for (WeightedTerm term :
                        hyphenated ? termsOfSimpleWord(part) : List.of(new WeightedTerm(stem(part), 1))) {
                    terms.add(new WeightedTerm(term.text(), IDENTIFIER_WEIGHT * term.weight()));
                }
            }
            if (parts.size() > 1) {
                terms.add(new WeightedTerm(whole(name), hyphenated ? 1 : IDENTIFIER_WEIGHT));
            }
        }
        if (names.length > 1) {
            terms.add(new WeightedTerm(word.toLowerCase(Locale.ROOT), IDENTIFIER_WEIGHT));
        }
        return terms;
    }

    private static boolean isPlainAscii(String word) {
        for (int i = 1; i < word.length(); i++) {
            if (word.charAt(i) < 'a' || word.charAt(i) > 'z') {
                return false;
            }
        }
        return word.charAt(0) >= 'A' && word.charAt(0) <= 'z';
    }

    private static String withoutApostrophes(String word) {
        return word.indexOf('\'') < 0 && word.indexOf('’') < 0
                ? word
                : APOSTROPHES.matcher(word).replaceAll("");
    }

    /** Runs of letters find the parts of a compound with no dictionary. Together they count as much as the stem. */
    private static List<WeightedTerm> withGrams(String stem) {
        List<WeightedTerm> terms = new ArrayList<>();
        terms.add(new WeightedTerm(stem, 0.6));
        int grams = stem.length() - GRAM_LENGTH + 1;
        for (int i = 0; i < grams; i++) {
            terms.add(new WeightedTerm("~" + stem.substring(i, i + GRAM_LENGTH), 1.0 / grams));
        }
        return terms;
    }

    /** Pairs of characters stand in for words, and single ones find the words of one character. */
    private static List<WeightedTerm> charactersAndPairs(String run) {
        int[] characters = run.codePoints().toArray();
        List<WeightedTerm> terms = new ArrayList<>();
        for (int i = 0; i < characters.length; i++) {
            if (characters.length == 1 || Script.of(characters[i]) == Script.HAN) {
                terms.add(new WeightedTerm(new String(characters, i, 1), CHARACTER_WEIGHT));
            }
            if (i + 1 < characters.length) {
                terms.add(new WeightedTerm(new String(characters, i, 2), 1));
            }
        }
        return terms;
    }

    /** Accents go last, since people leave them out and stemmers need them. Porter's would take them for consonants. */
    private String stem(String word) {
        return stemsByWord.computeIfAbsent(word.toLowerCase(Locale.ROOT), lower -> {
            stemmer.setCurrent(language == Language.ENGLISH_PORTER ? fold(lower) : lower);
            stemmer.stem();
            String stem = fold(stemmer.getCurrent());
            return stem.isEmpty() ? lower : stem;
        });
    }

    /** Returns the word without accents. */
    static String fold(String word) {
        int ascii = 0;
        while (ascii < word.length() && word.charAt(ascii) <= Byte.MAX_VALUE) {
            ascii++;
        }
        if (ascii == word.length()) {
            return word;
        }
        char[] folded = new char[4 * word.length()];
        int length = ASCIIFoldingFilter.foldToASCII(word.toCharArray(), 0, folded, 0, word.length());
        return new String(folded, 0, length);
    }
}

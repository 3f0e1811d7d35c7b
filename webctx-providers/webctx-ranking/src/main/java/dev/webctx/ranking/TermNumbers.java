package dev.webctx.ranking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.analysis.CharArrayMap;
import org.apache.lucene.util.ArrayUtil;

/**
 * Numbers the terms of one language, so that a word is analysed once and its terms are counted in an array. This is the
 * inner loop of indexing. Not thread-safe.
 */
final class TermNumbers {
    private static final int MAX_ENTRIES = 150_000;

    private final WordAnalyzer analyzer;
    private final CharArrayMap<int[]> numbersByWord = new CharArrayMap<>(0, false);
    private final Map<String, Integer> numbersByTerm = new HashMap<>();
    private byte[][] terms = new byte[0][];
    // The numbers of the text that is being scanned.
    private int[] scanned = new int[0];
    private int scannedCount;
    // All zeros between calls.
    private int[] counts = new int[0];

    TermNumbers(Language language) {
        this.analyzer = new WordAnalyzer(language);
    }

    WordAnalyzer analyzer() {
        return analyzer;
    }

    /** Returns whether it is time to start a new one, so that memory does not grow with the site. */
    boolean isFull() {
        return numbersByWord.size() + numbersByTerm.size() > MAX_ENTRIES;
    }

    /** Returns the numbers of the terms of a text's words, with repeats. */
    int[] ofText(String text, boolean isMarkdown) {
        scannedCount = 0;
        WordScanner.scan(text, isMarkdown, this::addWord);
        return Arrays.copyOf(scanned, scannedCount);
    }

    private void addWord(char[] text, int start, int length) {
        int[] own = numbersByWord.get(text, start, length);
        if (own == null) {
            String word = new String(text, start, length);
            own = ofTerms(analyzer.terms(word));
            numbersByWord.put(word, own);
        }
        if (scannedCount + own.length > scanned.length) {
            scanned = ArrayUtil.grow(scanned, scannedCount + own.length);
        }
        for (int number : own) {
            scanned[scannedCount++] = number;
        }
    }

    int[] ofTerms(List<WordAnalyzer.WeightedTerm> analyzed) {
        int[] numbers = new int[analyzed.size()];
        for (int i = 0; i < numbers.length; i++) {
            String term = analyzed.get(i).text();
            int next = numbersByTerm.size();
            numbers[i] = requireNonNullElse(numbersByTerm.putIfAbsent(term, next), next);
            if (numbers[i] == next) {
                terms = ArrayUtil.grow(terms, next + 1);
                terms[next] = term.getBytes(UTF_8);
            }
        }
        return numbers;
    }

    /** Counts the terms of several texts as one. */
    TermCounts count(List<int[]> texts) {
        counts = ArrayUtil.grow(counts, terms.length);
        int length = 0;
        for (int[] text : texts) {
            length += text.length;
        }
        int[] distinct = new int[Math.min(length, terms.length)];
        int size = 0;
        for (int[] text : texts) {
            for (int number : text) {
                if (counts[number]++ == 0) {
                    distinct[size++] = number;
                }
            }
        }
        byte[][] found = new byte[size][];
        int[] times = new int[size];
        for (int i = 0; i < size; i++) {
            found[i] = terms[distinct[i]];
            times[i] = counts[distinct[i]];
            counts[distinct[i]] = 0;
        }
        return new TermCounts(found, times, length);
    }
}

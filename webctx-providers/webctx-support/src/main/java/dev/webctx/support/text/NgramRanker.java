package dev.webctx.support.text;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Scores texts against a query by BM25 over character n-grams, which needs no stemmer and no word list for any
 * language. It keeps no index: the cost is one pass over the texts.
 */
public final class NgramRanker {
    private static final double SATURATION = 1.2;
    private static final double LENGTH_WEIGHT = 0.75;
    private static final int GRAM = 4;
    private static final long HASH_BASE = 1_000_003;

    private NgramRanker() {}

    /** Returns a score for each text. Zero means that it shares nothing with the query. */
    public static double[] scores(String query, List<String> texts) {
        long[] terms = Arrays.stream(grams(query)).sorted().distinct().toArray();
        int[] textsWithTerm = new int[terms.length];
        int[] lengths = new int[texts.size()];
        List<int[]> matches = new ArrayList<>(texts.size());
        for (int i = 0; i < texts.size(); i++) {
            long[] grams = grams(texts.get(i));
            lengths[i] = grams.length;
            int[] found = Arrays.stream(grams)
                    .mapToInt(gram -> Arrays.binarySearch(terms, gram))
                    .filter(term -> term >= 0)
                    .sorted()
                    .toArray();
            forEachRun(found, (term, count) -> textsWithTerm[term]++);
            matches.add(found);
        }

        double averageLength = Math.max(1, Arrays.stream(lengths).average().orElse(1));
        double[] scores = new double[texts.size()];
        for (int i = 0; i < scores.length; i++) {
            int text = i;
            double damping = SATURATION * (1 - LENGTH_WEIGHT + LENGTH_WEIGHT * lengths[i] / averageLength);
            forEachRun(matches.get(i), (term, count) -> {
                double rarity = Math.log(1 + (scores.length - textsWithTerm[term] + 0.5) / (textsWithTerm[term] + 0.5));
                scores[text] += rarity * count * (SATURATION + 1) / (count + damping);
            });
        }
        return scores;
    }

    private interface RunConsumer {
        void accept(int value, int count);
    }

    private static void forEachRun(int[] sorted, RunConsumer consumer) {
        int start = 0;
        for (int i = 1; i <= sorted.length; i++) {
            if (i == sorted.length || sorted[i] != sorted[start]) {
                consumer.accept(sorted[start], i - start);
                start = i;
            }
        }
    }

    /** Hashes each word's 4-grams, edges marked; in Chinese and Japanese, single characters and pairs. */
    private static long[] grams(String text) {
        int[] characters = (" " + Normalizer.normalize(text, Normalizer.Form.NFKC) + " ")
                .codePoints()
                .map(character -> isWordPart(character) ? Character.toLowerCase(character) : ' ')
                .toArray();
        long[] grams = new long[2 * characters.length];
        int count = 0;
        int wordStart = 1;
        for (int i = 1; i < characters.length; i++) {
            boolean dense = isDense(characters[i]);
            if (characters[i] != ' ' && !dense) {
                continue;
            }
            count = addWord(characters, wordStart, i, grams, count);
            wordStart = i + 1;
            if (dense) {
                grams[count++] = characters[i];
                if (isDense(characters[i + 1])) {
                    grams[count++] = characters[i] * HASH_BASE + characters[i + 1];
                }
            }
        }
        return Arrays.copyOf(grams, count);
    }

    private static int addWord(int[] characters, int start, int end, long[] grams, int filled) {
        int count = filled;
        int lastFrom = Math.max(start - 1, end + 1 - GRAM);
        for (int from = start - 1; start < end && from <= lastFrom; from++) {
            long hash = 0;
            for (int i = from; i < Math.min(from + GRAM, end + 1); i++) {
                hash = hash * HASH_BASE + (i < start || i >= end ? ' ' : characters[i]);
            }
            grams[count++] = hash;
        }
        return count;
    }

    private static boolean isWordPart(int character) {
        int type = Character.getType(character);
        return Character.isLetterOrDigit(character)
                || type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK;
    }

    /** Han, kana and Hangul pack a word into one to three characters. */
    private static boolean isDense(int character) {
        return (character >= 0x2E80 && character <= 0x9FFF)
                || (character >= 0xAC00 && character <= 0xD7AF)
                || (character >= 0x20000 && character <= 0x3FFFF);
    }
}

package dev.webctx.internal.focus;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Scores texts against a query by BM25 over character n-grams, which needs no stemmer and no word list for any
 * language. It keeps no index: the cost is one pass over the texts.
 */
public final class NgramRanker {
    private static final double SATURATION = 1.2;
    private static final double LENGTH_WEIGHT = 0.75;
    private static final int FILTER_BITS = 12;
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private NgramRanker() {}

    /** Returns a score for each text. Zero means that it shares nothing with the query. */
    public static double[] scores(String query, List<String> texts) {
        LongStream.Builder asked = LongStream.builder();
        Ngrams.forEach(query, asked);
        long[] terms = asked.build().sorted().distinct().toArray();
        // Most n-grams are not in the query. This hash filter rejects them without a binary search.
        boolean[] likely = new boolean[1 << FILTER_BITS];
        Arrays.stream(terms).forEach(term -> likely[slot(term)] = true);
        int[] textsWithTerm = new int[terms.length];
        int[] lengths = new int[texts.size()];
        List<int[]> matches = new ArrayList<>(texts.size());
        for (int i = 0; i < texts.size(); i++) {
            IntStream.Builder hits = IntStream.builder();
            lengths[i] = Ngrams.forEach(texts.get(i), gram -> {
                int term = likely[slot(gram)] ? Arrays.binarySearch(terms, gram) : -1;
                if (term >= 0) {
                    hits.add(term);
                }
            });
            int[] found = hits.build().sorted().toArray();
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

    private static int slot(long gram) {
        return (int) ((gram * GOLDEN_RATIO) >>> (Long.SIZE - FILTER_BITS));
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
}

package dev.webctx.internal.focus;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Scores texts against a query by BM25 over character n-grams, which needs no stemmer and no word list for any
 * language. It keeps no index: the cost is one pass over the texts.
 */
public final class NgramRanker {
    private static final double SATURATION = 1.2;
    private static final double LENGTH_WEIGHT = 0.75;
    private static final double NAME_WEIGHT = 3;
    private static final int FILTER_BITS = 12;
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    /** Hands over one text at a time, where it stands, so that a large page is not copied. */
    interface Texts {
        /** Returns the number of n-grams. */
        int addTo(Ngrams grams, int index);
    }

    /** How often a text has one of the query's n-grams. */
    private static final class Hit {
        private final int text;
        private final int term;
        private int count;

        private Hit(int text, int term) {
            this.text = text;
            this.term = term;
        }
    }

    private final long[] terms;

    /** Most n-grams are not in the query. This hash filter rejects them without a binary search. */
    private final boolean[] likely = new boolean[1 << FILTER_BITS];

    private final int[] textsWithTerm;
    private final @Nullable Hit[] latest;
    private final List<Hit> hits = new ArrayList<>();
    private int text;

    private NgramRanker(String query) {
        LongStream.Builder asked = LongStream.builder();
        new Ngrams(asked).add(query, 0, query.length());
        terms = asked.build().sorted().distinct().toArray();
        Arrays.stream(terms).forEach(term -> likely[slot(term)] = true);
        textsWithTerm = new int[terms.length];
        latest = new Hit[terms.length];
    }

    /** Returns a score for each text. Zero means that it shares nothing with the query. */
    public static double[] scores(String query, List<String> texts) {
        return scores(
                query,
                texts.size(),
                (grams, index) ->
                        grams.add(texts.get(index), 0, texts.get(index).length()));
    }

    static double[] scores(String query, int count, Texts texts) {
        return new NgramRanker(query).scores(count, texts);
    }

    private double[] scores(int count, Texts texts) {
        Ngrams grams = new Ngrams(this::count);
        int[] lengths = new int[count];
        for (text = 0; text < lengths.length; text++) {
            lengths[text] = texts.addTo(grams, text);
        }
        double averageLength = Math.max(1, Arrays.stream(lengths).average().orElse(1));
        double[] rarities = Arrays.stream(textsWithTerm)
                .mapToDouble(found -> Math.log(1 + (lengths.length - found + 0.5) / (found + 0.5)))
                .toArray();
        double[] scores = new double[lengths.length];
        for (Hit hit : hits) {
            double damping = SATURATION * (1 - LENGTH_WEIGHT + LENGTH_WEIGHT * lengths[hit.text] / averageLength);
            scores[hit.text] += (Ngrams.isName(terms[hit.term]) ? NAME_WEIGHT : 1)
                    * rarities[hit.term]
                    * hit.count
                    * (SATURATION + 1)
                    / (hit.count + damping);
        }
        return scores;
    }

    private void count(long gram) {
        int term = likely[slot(gram)] ? Arrays.binarySearch(terms, gram) : -1;
        if (term < 0) {
            return;
        }
        Hit hit = latest[term];
        if (hit == null || hit.text != text) {
            hit = new Hit(text, term);
            latest[term] = hit;
            hits.add(hit);
            textsWithTerm[term]++;
        }
        hit.count++;
    }

    private static int slot(long gram) {
        return (int) ((gram * GOLDEN_RATIO) >>> (Long.SIZE - FILTER_BITS));
    }
}

package dev.webctx.site.internal.index;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** How often each word stands in one field of each page, such as its title. Immutable. */
final class WordIndex {
    private static final double SATURATION = 1.2;
    private static final int COUNT_BITS = 8;
    private static final int MAX_COUNT = (1 << COUNT_BITS) - 1;

    private final String[] words;
    /** For each word, a page's number and a count in each value. */
    private final int[][] postings;

    private final double[] damping;

    private WordIndex(Builder builder, int pages, double lengthWeight) {
        words = builder.postings.keySet().stream().sorted().toArray(String[]::new);
        postings = Stream.of(words)
                .map(word -> requireNonNull(builder.postings.get(word)).toArray())
                .toArray(int[][]::new);
        double[] lengths = new double[pages];
        for (int[] ofWord : postings) {
            for (int posting : ofWord) {
                lengths[posting >>> COUNT_BITS] += posting & MAX_COUNT;
            }
        }
        double average =
                DoubleStream.of(lengths).filter(length -> length > 0).average().orElse(1);
        damping = DoubleStream.of(lengths)
                .map(length -> SATURATION * (1 - lengthWeight + lengthWeight * length / average))
                .toArray();
    }

    /** Returns how strongly each page holds the word in any form, by BM25. One mention on an average page is 1. */
    double[] strengths(String word) {
        double[] counts = new double[damping.length];
        String stem = word.substring(0, Math.min(word.length(), WordForms.SHORTEST_STEM));
        int found = Arrays.binarySearch(words, stem);
        for (int i = found < 0 ? -found - 1 : found; i < words.length && words[i].startsWith(stem); i++) {
            double likeness = WordForms.likeness(word, words[i]);
            for (int at = 0; likeness > 0 && at < postings[i].length; at++) {
                counts[postings[i][at] >>> COUNT_BITS] += likeness * (postings[i][at] & MAX_COUNT);
            }
        }
        Arrays.setAll(counts, page -> counts[page] * (SATURATION + 1) / (counts[page] + damping[page]));
        return counts;
    }

    /** Collects words. Not thread-safe. */
    static final class Builder {
        private static final int WORD_BYTES = 160;
        private static final int POSTING_BYTES = 6;

        private final Map<String, Postings> postings = new HashMap<>();
        private long bytes;

        void add(String text, int... pages) {
            Words.forEach(text, word -> {
                Postings ofWord = postings.computeIfAbsent(word, unused -> new Postings());
                bytes += ofWord.size == 0 ? WORD_BYTES : 0;
                int before = ofWord.size;
                for (int page : pages) {
                    ofWord.add(page);
                }
                bytes += (long) POSTING_BYTES * (ofWord.size - before);
            });
        }

        /** Returns about how much memory the builder takes, which is more than its index will. */
        long bytes() {
            return bytes;
        }

        /** The length weight, from 0 to 1, is how much a long field counts against a page. */
        WordIndex build(int pages, double lengthWeight) {
            return new WordIndex(this, pages, lengthWeight);
        }
    }

    private static final class Postings {
        private int[] values = new int[2];
        private int size;

        void add(int page) {
            if (size > 0 && values[size - 1] >>> COUNT_BITS == page) {
                values[size - 1] += (values[size - 1] & MAX_COUNT) < MAX_COUNT ? 1 : 0;
                return;
            }
            if (size == values.length) {
                values = Arrays.copyOf(values, size + size / 2);
            }
            values[size++] = (page << COUNT_BITS) | 1;
        }

        int[] toArray() {
            return Arrays.copyOf(values, size);
        }
    }
}

package dev.webctx.ranking;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;

/** The distinct terms of a field, each with the number of times that it stands there. Immutable. */
public final class TermCounts {
    private final byte[][] terms;
    private final int[] counts;
    private final int length;

    TermCounts(byte[][] terms, int[] counts, int length) {
        this.terms = terms;
        this.counts = counts;
        this.length = length;
    }

    static TermCounts ofDistinct(List<String> terms) {
        int[] counts = new int[terms.size()];
        Arrays.fill(counts, 1);
        byte[][] encoded = new byte[counts.length][];
        Arrays.setAll(encoded, index -> terms.get(index).getBytes(UTF_8));
        return new TermCounts(encoded, counts, counts.length);
    }

    /** Returns the number of distinct terms. */
    public int size() {
        return terms.length;
    }

    /** Returns a term, by its index from 0. It is not empty and has no white space. */
    public String term(int index) {
        return new String(terms[index], UTF_8);
    }

    /** Returns a term in UTF-8. The array is shared, so do not change it. */
    public byte[] utf8(int index) {
        return terms[index];
    }

    /** Returns how often a term stands in the field. */
    public int count(int index) {
        return counts[index];
    }

    /** Returns the field's length for BM25. */
    int length() {
        return length;
    }

    TermCounts withLength(int other) {
        return new TermCounts(terms, counts, other);
    }
}

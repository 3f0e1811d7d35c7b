package dev.webctx.ranking;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/**
 * Which documents have which terms, for one field of a {@link MemoryIndex}.
 *
 * <p>Each entry is one {@code long}: 34 bits of the term's hash, 22 of the document and 8 of the count. Sorting them makes
 * the index. No term is kept, which would take ten times as much for an API reference; among a million terms, a query's
 * term is taken for another once in 17,000 times.
 */
final class Postings {
    static final int MAX_DOCUMENTS = 1 << 22;

    private static final int HASH_SHIFT = 30;
    private static final int COUNT_BITS = 8;
    private static final int MAX_COUNT = (1 << COUNT_BITS) - 1;

    private long[] entries = new long[0];
    private int[] lengths = new int[0];
    private int size;
    private int documents;
    private long totalLength;

    /** Takes a document that has a term. */
    interface Visitor {
        void visit(int document, int count, int length);
    }

    void add(int document, TermCounts terms) {
        if (size + terms.size() > entries.length) {
            entries = Arrays.copyOf(entries, (size + terms.size()) * 3 / 2);
        }
        for (int i = 0; i < terms.size(); i++) {
            entries[size++] =
                    hash(terms.utf8(i)) | ((long) document << COUNT_BITS) | Math.min(terms.count(i), MAX_COUNT);
        }
        if (document >= lengths.length) {
            lengths = Arrays.copyOf(lengths, 2 * document + 1);
        }
        lengths[document] = terms.length();
        documents += terms.size() == 0 ? 0 : 1;
        totalLength += terms.length();
    }

    /** Returns a copy that can be searched. */
    Postings sorted() {
        Postings copy = new Postings();
        copy.entries = Arrays.copyOf(entries, size);
        Arrays.sort(copy.entries);
        copy.lengths = lengths.clone();
        copy.documents = documents;
        copy.totalLength = totalLength;
        return copy;
    }

    /** Returns the number of documents that have any term. */
    int documents() {
        return documents;
    }

    long totalLength() {
        return totalLength;
    }

    int documentsWith(String term) {
        long first = hash(term.getBytes(UTF_8));
        return indexOf(first + (1L << HASH_SHIFT) - 1) - indexOf(first);
    }

    void forEach(String term, Visitor visitor) {
        int start = indexOf(hash(term.getBytes(UTF_8)));
        int end = start + documentsWith(term);
        for (int i = start; i < end; i++) {
            int document = (int) (entries[i] >> COUNT_BITS) & (MAX_DOCUMENTS - 1);
            visitor.visit(document, (int) entries[i] & MAX_COUNT, lengths[document]);
        }
    }

    /** The bounds of a term's range are never entries: no count is 0, and no document has the highest number. */
    private int indexOf(long bound) {
        return -Arrays.binarySearch(entries, bound) - 1;
    }

    /** {@link String#hashCode} gives the same value for many short terms. */
    private static long hash(byte[] term) {
        long hash = 0;
        for (byte octet : term) {
            hash = (hash ^ (hash >>> 32) ^ octet) * 0x9E3779B97F4A7C15L;
        }
        return (hash >> HASH_SHIFT) << HASH_SHIFT;
    }
}

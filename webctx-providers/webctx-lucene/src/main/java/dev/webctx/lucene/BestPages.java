package dev.webctx.lucene;

import dev.webctx.ranking.TermIndex.ChunkScore;
import dev.webctx.ranking.TermIndex.Match;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.NumericDocValues;

/**
 * Adds up the scores of documents, and picks the pages with the best ones. Picking the best chunks instead would let one
 * long page crowd out all others. Not thread-safe.
 */
final class BestPages {
    private static final Comparator<Match<Integer>> WORST_FIRST =
            Comparator.<Match<Integer>>comparingDouble(Match::score).thenComparing(match -> -match.page());

    private final IndexReader reader;
    private final float[] sums;

    BestPages(IndexReader reader) {
        this.reader = reader;
        this.sums = new float[reader.maxDoc()];
    }

    void add(int[] documents, float[] scores, float weight) {
        for (int i = 0; i < documents.length; i++) {
            sums[documents[i]] += weight * scores[i];
        }
    }

    /** Returns the pages, best first, and starts again from nothing. */
    List<Match<Integer>> take(int maxPages) throws IOException {
        PriorityQueue<Match<Integer>> best = new PriorityQueue<>(WORST_FIRST);
        for (LeafReaderContext segment : reader.leaves()) {
            addPages(segment, best, maxPages);
        }
        Arrays.fill(sums, 0);
        return best.stream().sorted(WORST_FIRST.reversed()).toList();
    }

    /** Only a document that is good enough for its page to enter is looked up. */
    private void addPages(LeafReaderContext segment, PriorityQueue<Match<Integer>> best, int maxPages)
            throws IOException {
        NumericDocValues chunkIndexes = DocValues.getNumeric(segment.reader(), PageBlocks.CHUNK_INDEX);
        NumericDocValues proseWords = DocValues.getNumeric(segment.reader(), PageBlocks.PROSE_WORDS);
        int base = segment.docBase;
        int end = segment.reader().maxDoc();
        double threshold = best.size() < maxPages ? 0 : best.element().score();
        for (int id = 0; id < end; id++) {
            if (sums[base + id] <= threshold) {
                continue;
            }
            int words = proseWords.advanceExact(id) ? (int) proseWords.longValue() : 0;
            if (chunkIndexes.advanceExact(id)) {
                int page = id - (int) chunkIndexes.longValue() - 1;
                while (id + 1 < end && chunkIndexes.advanceExact(id + 1)) {
                    id++;
                }
                List<ChunkScore> chunks = ChunkScore.best(sums, base + page + 1, id - page);
                best.add(new Match<>(base + page, chunks.get(0).score(), words, chunks));
            } else {
                best.add(new Match<>(base + id, sums[base + id], words, List.of()));
            }
            if (best.size() > maxPages) {
                best.remove();
            }
            threshold = best.size() < maxPages ? 0 : best.element().score();
        }
    }
}

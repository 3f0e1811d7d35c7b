package dev.webctx.ranking;

import dev.webctx.api.Chunk;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * What {@link PageRanker} needs of a store of {@link AnalyzedPage}s, for one search. A query is the sum of its clauses, of
 * which there are at most 1,000. The caller's filter is part of each search, and does not score.
 *
 * @param <P> what identifies a page in the store
 */
public interface TermIndex<P> {
    /** The most chunks that a match has. */
    int CHUNKS_PER_PAGE = 3;

    /** An optional clause of a query. A match adds the term's score in the field, times the weight. */
    record Clause(SearchField field, String term, float weight) {}

    /**
     * A page that matched.
     *
     * @param proseWords from {@link AnalyzedPage}
     * @param chunks its best chunks, best first; none if the pages' own fields were searched
     */
    record Match<P>(P page, double score, int proseWords, List<ChunkScore> chunks) {}

    /** The score of a page's chunk, by the chunk's index in page order. */
    record ChunkScore(int index, double score) {
        /** Returns a match's chunks, given a run of scores that has one for each chunk of its page, and 0 for no match. */
        public static List<ChunkScore> best(float[] scores, int first, int count) {
            List<ChunkScore> best = new ArrayList<>();
            for (int index = 0; index < count; index++) {
                float score = scores[first + index];
                int place = best.size();
                while (place > 0 && best.get(place - 1).score < score) {
                    place--;
                }
                if (score > 0 && place < CHUNKS_PER_PAGE) {
                    best.add(place, new ChunkScore(index, score));
                }
            }
            return best.subList(0, Math.min(best.size(), CHUNKS_PER_PAGE));
        }
    }

    /** Returns the {@linkplain AnalyzedPage#language() languages} of the pages. */
    Set<String> languages();

    /**
     * Returns the pages that score highest, best first. There is at least one clause, and their fields are either all {@linkplain
     * SearchField#isOfChunk of chunks} or none. A page has the score of its best chunk in the first case.
     */
    List<Match<P>> search(List<Clause> clauses, int maxPages);

    /** Returns a chunk that one of the matches named. It may be asked for several times. */
    Chunk chunk(P page, int index);
}

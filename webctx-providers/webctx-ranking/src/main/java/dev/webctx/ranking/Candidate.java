package dev.webctx.ranking;

import dev.webctx.ranking.TermIndex.ChunkScore;
import dev.webctx.ranking.TermIndex.Match;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A page that is being ranked. It gathers points for itself, and for the chunks that earned them. Not thread-safe. */
final class Candidate<P> {
    final P page;
    // The share of its points that a page of this length keeps.
    final double lengthFactor;
    // The points of each chunk, by its index.
    final Map<Integer, Double> chunks = new LinkedHashMap<>();
    double score;

    Candidate(Match<P> match) {
        this.page = match.page();
        this.lengthFactor = TextScores.lengthFactor(match);
    }

    void addToChunk(int index, double points) {
        chunks.merge(index, points, Double::sum);
    }

    /** Returns the best chunks, best first. The first has the page's score. */
    List<ChunkScore> bestChunks() {
        double best = chunks.values().stream().max(Double::compare).orElseThrow();
        return chunks.entrySet().stream()
                .map(chunk -> new ChunkScore(chunk.getKey(), score * (chunk.getValue() / best)))
                .sorted(Comparator.comparingDouble(chunk -> -chunk.score()))
                .limit(TermIndex.CHUNKS_PER_PAGE)
                .toList();
    }
}

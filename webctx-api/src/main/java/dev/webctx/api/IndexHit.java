package dev.webctx.api;

import static java.util.Objects.requireNonNull;

/** A passage that a search of the index found. Immutable and thread-safe. */
public final class IndexHit {
    private final Chunk chunk;
    private final double score;

    private IndexHit(Chunk chunk, double score) {
        this.chunk = requireNonNull(chunk, "chunk");
        this.score = score;
    }

    /** Returns a hit, for a store or a test. */
    public static IndexHit of(Chunk chunk, double score) {
        return new IndexHit(chunk, score);
    }

    /** Returns the passage, with its URL, title and headings. */
    public Chunk chunk() {
        return chunk;
    }

    /** Returns how well it matches; higher is better. Scores compare only within one search. */
    public double score() {
        return score;
    }

    @Override
    public String toString() {
        return "IndexHit[" + chunk.url() + ", " + score + "]";
    }
}

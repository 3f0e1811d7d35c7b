package dev.webctx.index;

import dev.webctx.api.IndexHit;
import java.util.AbstractList;
import java.util.List;

/** The passages that a search of the index found, best first, and why others may be missing. Immutable and thread-safe. */
public final class IndexHits extends AbstractList<IndexHit> {
    private final List<IndexHit> hits;
    private final List<String> notes;

    private IndexHits(List<IndexHit> hits, List<String> notes) {
        this.hits = List.copyOf(hits);
        this.notes = List.copyOf(notes);
    }

    /** Returns hits with their notes, for a test. */
    public static IndexHits of(List<IndexHit> hits, List<String> notes) {
        return new IndexHits(hits, notes);
    }

    /** Returns a line for each thing that the search left out or changed, such as withheld pages or a corrected word. */
    public List<String> notes() {
        return notes;
    }

    @Override
    public IndexHit get(int index) {
        return hits.get(index);
    }

    @Override
    public int size() {
        return hits.size();
    }
}

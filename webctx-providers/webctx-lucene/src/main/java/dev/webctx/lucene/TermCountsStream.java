package dev.webctx.lucene;

import dev.webctx.ranking.TermCounts;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.BytesTermAttribute;
import org.apache.lucene.analysis.tokenattributes.TermFrequencyAttribute;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/**
 * Hands Lucene terms that are already analysed. Each goes once, with its count, which is much quicker than each time. A
 * stream is costly to make, so one serves a field of all documents.
 */
final class TermCountsStream extends TokenStream {
    private final BytesRef term = new BytesRef();
    private final BytesTermAttribute text = addAttribute(BytesTermAttribute.class);
    private final TermFrequencyAttribute frequency = addAttribute(TermFrequencyAttribute.class);
    private @Nullable TermCounts terms;
    private int next;

    /** Starts on other terms, or on none. */
    void start(@Nullable TermCounts other) {
        clearAttributes();
        text.setBytesRef(term);
        terms = other;
        next = 0;
    }

    @Override
    public boolean incrementToken() {
        if (terms == null || next == terms.size()) {
            return false;
        }
        term.bytes = terms.utf8(next);
        term.length = term.bytes.length;
        frequency.setTermFrequency(terms.count(next++));
        return true;
    }
}

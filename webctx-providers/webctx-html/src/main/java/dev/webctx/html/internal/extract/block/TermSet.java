package dev.webctx.html.internal.extract.block;

import dev.webctx.kit.text.Words;
import java.util.List;

/** A few words to look for among the {@link MarkupTerms} of elements. Immutable. */
public final class TermSet {
    private final HashIndex hashes;

    /** Takes lower-case words with white space between them. */
    public TermSet(String words) {
        List<String> all = Words.split(words);
        hashes = new HashIndex(all.size());
        for (String word : all) {
            hashes.add(MarkupTerms.hashOf(word));
        }
    }

    public boolean matches(MarkupTerms terms) {
        for (int i = 0; i < terms.count(); i++) {
            if (hashes.find(terms.hash(i)) >= 0) {
                return true;
            }
        }
        return false;
    }
}

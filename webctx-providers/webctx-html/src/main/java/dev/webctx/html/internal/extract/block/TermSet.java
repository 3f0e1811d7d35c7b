package dev.webctx.html.internal.extract.block;

/** A few words to look for among the {@link MarkupTerms} of elements. Immutable. */
public final class TermSet {
    private final HashIndex hashes;

    /** Takes lower-case words with white space between them. */
    public TermSet(String words) {
        String[] all = words.strip().replace('\n', ' ').split(" ");
        hashes = new HashIndex(all.length);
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

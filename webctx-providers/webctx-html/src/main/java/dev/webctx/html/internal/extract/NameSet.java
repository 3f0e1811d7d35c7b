package dev.webctx.html.internal.extract;

/** A few words to look for among the {@link Terms} of elements. Immutable. */
final class NameSet {
    private final IntIndex hashes;

    /** Takes lower-case words with white space between them. */
    NameSet(String words) {
        String[] all = words.strip().replace('\n', ' ').split(" ");
        hashes = new IntIndex(all.length);
        for (String word : all) {
            hashes.add(Terms.hashOf(word));
        }
    }

    boolean matches(Terms terms) {
        for (int i = 0; i < terms.count(); i++) {
            if (hashes.find(terms.hash(i)) >= 0) {
                return true;
            }
        }
        return false;
    }
}

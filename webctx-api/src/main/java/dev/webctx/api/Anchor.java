package dev.webctx.api;

/**
 * Ties a place in a page's markdown to the URL fragment that leads there in the original.
 *
 * @param offset the index in {@link Page#markdown()} of the start of the line where the place begins
 * @param fragment the fragment without its {@code #} and not percent-encoded: a heading's id, {@code L10} or {@code
 *     page=3}
 */
public record Anchor(int offset, String fragment) {
    /**
     * Creates an anchor.
     *
     * @throws IllegalArgumentException if the offset is negative or the fragment is empty
     */
    public Anchor {
        if (offset < 0 || fragment.isEmpty()) {
            throw new IllegalArgumentException("An anchor needs an offset of zero or more and a fragment");
        }
    }
}

package dev.webctx.internal.focus;

/**
 * The smallest part of a page that is kept or left out: a block, or a part of one that is too large.
 *
 * @param start where its text begins in the page's markdown
 * @param end where its text ends there
 * @param text line for line what the page has there, without the indentation of lists around it
 * @param level from 1 to 6 for a heading, else 0
 * @param heading the index of the passage that it stands under, or -1
 */
public record Passage(int start, int end, String text, int level, int heading, Frame frame) {
    /**
     * What the parts of one block share, and what goes around any run of them to keep it well formed.
     *
     * @param start where the block begins in the page's markdown
     * @param open a fence, or a table's header
     * @param quotes how many block quotes it stands in
     * @param item whether it is a whole list item
     */
    public record Frame(int start, String open, String close, int quotes, boolean item) {}

    public boolean isHeading() {
        return level > 0;
    }
}

package dev.webctx.internal.focus;

import dev.webctx.api.Anchor;
import java.util.List;

/**
 * An unbroken, well-formed part of a page.
 *
 * @param anchors with offsets into this text, beginning with the one in effect where it starts
 */
public record Excerpt(String markdown, List<Anchor> anchors) {
    /** Returns the fragment that leads closest to a place in this text, or the empty string. */
    public String fragmentAt(int offset) {
        int before = BinarySearch.countWhile(anchors, anchor -> anchor.offset() <= offset);
        return before == 0 ? "" : anchors.get(before - 1).fragment();
    }
}

package dev.webctx.internal.focus;

import dev.webctx.api.Anchor;
import java.util.List;
import java.util.Optional;

/**
 * An unbroken, well-formed part of a page.
 *
 * @param anchors with offsets into this text, beginning with the one in effect where it starts
 */
public record Excerpt(String markdown, List<Anchor> anchors) {
    /** Returns the fragment that leads closest to a place in this text. */
    public Optional<String> fragmentAt(int offset) {
        return anchors.stream()
                .takeWhile(anchor -> anchor.offset() <= offset)
                .reduce((earlier, later) -> later)
                .map(Anchor::fragment);
    }
}

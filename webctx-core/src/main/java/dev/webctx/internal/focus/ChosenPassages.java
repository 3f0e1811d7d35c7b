package dev.webctx.internal.focus;

import java.util.BitSet;

/**
 * Some passages of a page, by their indexes.
 *
 * @param markdown the passages as the reader gets them
 */
public record ChosenPassages(BitSet indexes, String markdown) {
    public static ChosenPassages of(SplitPage passages, BitSet indexes) {
        return new ChosenPassages(indexes, passages.render(indexes));
    }
}

package dev.webctx.html.internal.extract.model;

import dev.webctx.common.text.Texts;
import dev.webctx.html.internal.extract.block.Block;
import dev.webctx.html.internal.extract.block.BlockLayout;
import dev.webctx.html.internal.tree.NodeKind;
import dev.webctx.html.internal.tree.Region;
import java.util.Locale;

/** A page's title heading, and the section that each block lies in. */
final class HeadingIndex {
    private final int[] previous;
    private final int[] next;
    private final int title;

    HeadingIndex(BlockLayout layout) {
        int size = layout.size();
        previous = new int[size];
        next = new int[size];
        for (int block = 0; block < size; block++) {
            previous[block] = block == 0 || layout.block(block).isHeading() ? block : previous[block - 1];
        }
        for (int block = size - 1; block >= 0; block--) {
            next[block] = block == size - 1 || layout.block(block + 1).isHeading() ? block + 1 : next[block + 1];
        }
        title = findTitle(layout);
    }

    /** Returns the block that is the page's title, or -1. */
    int title() {
        return title;
    }

    int sectionStart(int block) {
        return previous[block];
    }

    int sectionEnd(int block) {
        return next[block];
    }

    /** Returns the first block that starts as the page's declared description does, or -1. */
    static int findDescribed(BlockLayout layout) {
        String description = layout.tree().metadata().first("description", "og:description");
        String start = description.substring(0, Math.min(description.length(), 24));
        for (int index = 0; index < layout.size() && start.length() == 24; index++) {
            if (layout.block(index).first().text().stripLeading().startsWith(start)) {
                return index;
            }
        }
        return -1;
    }

    /** Prefers a heading that makes up much of the declared title, then a top-level one. */
    private static int findTitle(BlockLayout layout) {
        String declared = Texts.abbreviate(layout.tree().metadata().first("<title>", "og:title"), 300)
                .toLowerCase(Locale.ROOT);
        int best = -1;
        double bestScore = 0;
        for (int index = 0; index < layout.size(); index++) {
            Block block = layout.block(index);
            if (block.is(NodeKind.HEADING)
                    && block.line().level() <= 3
                    && !block.element().isIn(Region.NAVIGATION)) {
                String text = block.last().text().strip().toLowerCase(Locale.ROOT);
                double match = declared.contains(text) ? (double) text.length() / (declared.length() + 1) : 0;
                double score = (match > 0.2 ? 2 * match : 0)
                        + (block.line().level() == 1 ? 1 : 0)
                        - (block.linkWords() > 0 ? 0.3 : 0);
                if (score > bestScore) {
                    best = index;
                    bestScore = score;
                }
            }
        }
        return best;
    }
}

package dev.webctx.html.internal.extract.block;

import dev.webctx.html.internal.tree.PageTree;
import dev.webctx.html.internal.tree.Region;
import dev.webctx.kit.text.Texts;
import java.util.List;
import java.util.Locale;

/** Finds the heading that is a page's title. */
final class TitleBlockFinder {
    private TitleBlockFinder() {}

    /** Returns its block, or -1. Prefers a heading that makes up much of the declared title, then a top-level one. */
    static int find(PageTree tree, List<ContentBlock> blocks) {
        String declared = Texts.abbreviate(tree.metadata().first("<title>", "og:title"), 300)
                .toLowerCase(Locale.ROOT);
        int best = -1;
        double bestScore = 0;
        for (int index = 0; index < blocks.size(); index++) {
            ContentBlock block = blocks.get(index);
            int level = block.headingLevel();
            if (level > 0 && level <= 3 && !block.element().isIn(Region.NAVIGATION)) {
                String text = block.last().text().strip().toLowerCase(Locale.ROOT);
                double match = declared.contains(text) ? (double) text.length() / (declared.length() + 1) : 0;
                double score = (match > 0.2 ? 2 * match : 0) + (level == 1 ? 1 : 0) - (block.linkWords() > 0 ? 0.3 : 0);
                if (score > bestScore) {
                    best = index;
                    bestScore = score;
                }
            }
        }
        return best;
    }
}

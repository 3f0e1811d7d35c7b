package dev.webctx.html.internal.extract;

import dev.webctx.html.internal.extract.block.BlockGroups;
import dev.webctx.html.internal.extract.block.BlockLayout;
import dev.webctx.html.internal.extract.block.ContentBlock;
import dev.webctx.html.internal.extract.block.PrefixSums;
import dev.webctx.html.internal.tree.Region;

/** Keeps a text's paragraphs from its first to its last, whatever the classifier makes of any one of them. */
final class BodyTextRule {
    /** The share of the kept prose that the blocks of one path must hold to count as body text. */
    private static final double BODY_SHARE = 0.25;

    private static final int MIN_LEAD_WORDS = 15;
    private static final int MAX_LEAD_BLOCKS = 10;
    /** The body starts within this many blocks of its title. */
    private static final int MAX_BLOCKS_TO_BODY = 30;

    private BodyTextRule() {}

    /** Adds the prose that is marked up like the kept body text and shares a container with some of it. */
    static void keepParagraphs(KeptBlocks kept) {
        BlockLayout layout = kept.layout;
        PrefixSums keptProse = kept.prose();
        BlockGroups paths = layout.byPath();
        float[] keptOnPath = paths.sums(keptProse);
        float[] allOnPath = paths.sums(layout.prose());
        for (int block = 0; block < layout.size(); block++) {
            if (!kept.has(block)
                    && layout.block(block).isText()
                    && keptOnPath[block] >= BODY_SHARE * keptProse.all()
                    && 2 * keptOnPath[block] > allOnPath[block]
                    && layout.sum(keptProse, layout.container(layout.block(block))) > 0) {
                kept.add(block);
            }
        }
    }

    /** Adds the summary between the title and the body, which often stands outside the body's container. */
    static void keepLead(KeptBlocks kept) {
        BlockLayout layout = kept.layout;
        int title = layout.title();
        if (title < 0 || kept.prose().between(title, title + MAX_BLOCKS_TO_BODY) == 0) {
            return;
        }
        for (int index = title + 1; index < Math.min(layout.size(), title + MAX_LEAD_BLOCKS); index++) {
            ContentBlock block = layout.block(index);
            if (block.prose() >= MIN_LEAD_WORDS
                    && block.linkWords() == 0
                    && !block.element().isIn(Region.FIGURE)) {
                if (!kept.has(index) && !kept.repeatsEarlierText(index)) {
                    kept.add(index);
                }
                return;
            }
        }
    }
}

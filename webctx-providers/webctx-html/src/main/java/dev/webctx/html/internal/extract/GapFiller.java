package dev.webctx.html.internal.extract;

import dev.webctx.html.internal.extract.block.BlockLayout;
import dev.webctx.html.internal.extract.block.ContentBlock;
import dev.webctx.html.internal.extract.block.PrefixSums;
import dev.webctx.html.internal.tree.NodeKind;
import dev.webctx.html.internal.tree.PageNode;
import dev.webctx.html.internal.tree.Region;

/** Adds the blocks that are missing among kept ones, since a lost row, warning or listing is worse than a stray line. */
final class GapFiller {
    private static final int NEARBY_BLOCKS = 3;
    private static final int MAX_LIST_BLOCKS = 40;
    private static final int MAX_ITEM_WORDS = 30;
    private static final double MIN_GAP_SCORE = 0.25;

    private final KeptBlocks kept;
    private final BlockLayout layout;
    private final BlockScores scores;

    GapFiller(KeptBlocks kept, BlockScores scores) {
        this.kept = kept;
        this.layout = kept.layout;
        this.scores = scores;
    }

    void fill() {
        completeStructures();
        fillGaps();
        addRepeatedOpenings();
        addHeadings();
    }

    private void completeStructures() {
        PrefixSums keptWords = kept.words();
        layout.forEachOutermost(layout.tree().root(), node -> shouldComplete(node, keptWords), kept::add);
    }

    private boolean shouldComplete(PageNode node, PrefixSums keptWords) {
        double share = layout.sum(keptWords, node) / Math.max(1, node.words());
        return switch (node.kind()) {
            case TABLE -> share >= 0.25 || (2 * node.linkWords() < node.words() && isAmongKeptText(node, keptWords));
            case CODE_BLOCK, DISPLAY_MATH -> isAmongKeptText(node, keptWords);
            case QUOTE -> share >= 0.5 || (node.isIn(Region.CALLOUT) && isAmongKeptText(node, keptWords));
            case BULLET_LIST, NUMBERED_LIST -> (share >= 0.5 && isPlainList(node)) || isIntroduced(node);
            default ->
                definesCode(node) || (isFoldOrDefinitions(node) && (share >= 0.5 || isAmongKeptText(node, keptWords)));
        };
    }

    /** Returns whether kept text is close by, and makes up most of what else the node's container holds. */
    private boolean isAmongKeptText(PageNode node, PrefixSums keptWords) {
        int from = layout.from(node);
        int to = layout.to(node);
        boolean near =
                keptWords.between(from - NEARBY_BLOCKS, from) > 0 || keptWords.between(to, to + NEARBY_BLOCKS) > 0;
        return near && (node.kind() == NodeKind.CODE_BLOCK || layout.prevailsAround(keptWords, node));
    }

    /** The entries of a reference are content, however little they weigh beside its other sections. */
    private boolean definesCode(PageNode node) {
        if (!node.info().tag().equals("dl")) {
            return false;
        }
        ContentBlock first = layout.block(layout.from(node));
        return first.is(NodeKind.SIGNATURE)
                || (first.is(NodeKind.CODE_BLOCK)
                        && first.line().parentOrSelf().info().tag().equals("dt"));
    }

    private static boolean isFoldOrDefinitions(PageNode node) {
        return node.info().tag().equals("details")
                || (node.info().tag().equals("dl") && 2 * node.linkWords() < node.words());
    }

    /** Lists also lay out whole pages of posts and products. */
    private boolean isPlainList(PageNode list) {
        return layout.count(list) < MAX_LIST_BLOCKS && list.words() < MAX_ITEM_WORDS * layout.count(list);
    }

    private boolean isIntroduced(PageNode list) {
        int before = layout.from(list) - 1;
        return kept.has(before)
                && layout.block(before).last().text().stripTrailing().endsWith(":")
                && layout.block(before).line().parentOrSelf().contains(list);
    }

    private void fillGaps() {
        int lastKept = -1;
        boolean plausible = true;
        for (int block = 0; block < layout.size(); block++) {
            if (!kept.has(block)) {
                plausible &= scores.relativeScore(block) >= MIN_GAP_SCORE;
                continue;
            }
            if (lastKept >= 0 && plausible && block - lastKept <= NEARBY_BLOCKS + 1 && areSiblings(lastKept, block)) {
                kept.add(lastKept + 1, block);
            }
            lastKept = block;
            plausible = true;
        }
    }

    /** The classifier distrusts repeated text, but the sections of a reference often open with the same sentence. */
    private void addRepeatedOpenings() {
        for (int block = 1; block < layout.size() - 1; block++) {
            ContentBlock opening = layout.block(block);
            if (!kept.has(block)
                    && 2 * opening.linkWords() < opening.words()
                    && layout.block(block - 1).is(NodeKind.HEADING)
                    && kept.has(block - 1)
                    && kept.has(block + 1)
                    && kept.repeatsEarlierText(block)) {
                kept.add(block);
            }
        }
    }

    private boolean areSiblings(int one, int other) {
        return layout.container(layout.block(one)).equals(layout.container(layout.block(other)));
    }

    private void addHeadings() {
        for (int block = layout.size() - 2; block >= 0; block--) {
            ContentBlock heading = layout.block(block);
            ContentBlock next = layout.block(block + 1);
            boolean names =
                    heading.is(NodeKind.HEADING) || heading.is(NodeKind.LABEL) || heading.is(NodeKind.SIGNATURE);
            boolean outranks = next.headingLevel() == 0 || heading.headingLevel() < next.headingLevel();
            if (names
                    && outranks
                    && kept.has(block + 1)
                    && layout.container(heading).contains(next.element())) {
                kept.add(block);
            }
        }
    }
}

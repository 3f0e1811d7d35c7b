package dev.webctx.html.internal.extract.model;

import dev.webctx.html.internal.extract.block.BlockLayout;

/** The learned part of the extractor: a regression over each block's markup terms, whose score is a feature of the trees. */
public record BlockClassifier(TermRegression terms, BoostedTrees trees) {
    private static final int BLOCKS_PER_CHECK = 256;

    /** Returns the probability of each block that it is main content. */
    public float[] probabilities(BlockLayout layout) {
        BlockFeatures features = new BlockFeatures(layout, terms.score(layout));
        float[] probabilities = new float[layout.size()];
        for (int block = 0; block < probabilities.length; block++) {
            probabilities[block] = trees.probability(features.of(block));
            if (block % BLOCKS_PER_CHECK == 0) {
                layout.tree().checkDeadline();
            }
        }
        return probabilities;
    }
}

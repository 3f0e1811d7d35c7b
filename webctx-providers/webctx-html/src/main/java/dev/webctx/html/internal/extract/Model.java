package dev.webctx.html.internal.extract;

/** The learned part of the extractor: a score for each block's names, which the trees weigh with its other features. */
record Model(NameModel names, Forest forest) {
    private static final int BLOCKS_PER_CHECK = 256;

    /** Returns the probability of each block that it is main content. */
    float[] probabilities(Layout layout) {
        Features features = new Features(layout, names.score(layout));
        float[] probabilities = new float[layout.size()];
        for (int block = 0; block < probabilities.length; block++) {
            probabilities[block] = forest.probability(features.of(block));
            if (block % BLOCKS_PER_CHECK == 0) {
                layout.tree.checkDeadline();
            }
        }
        return probabilities;
    }
}

package dev.webctx.html.internal.extract.model;

import dev.webctx.html.internal.extract.block.PrefixSums;

/** A page to learn from: for each block, the share of it that is main content and how much it counts. */
final class TrainingExample {
    private static final float MAX_WEIGHT = 0.15f;
    private static final int WORDS_ADDED = 100;
    private static final double MIN_SHARE_FOUND = 0.3;

    final LabelledPage page;
    final int fold;
    final float[] labels;
    final float[] weights;

    TrainingExample(LabelledPage page, int fold) {
        this.page = page;
        this.fold = fold;
        this.labels = TruthAlignment.labels(page.layout(), page.truth());
        this.weights = new float[labels.length];
        // The score is a mean over pages, so a block counts by its share of its own page.
        int truthWords = WordScore.words(page.truth()).size();
        for (int block = 0; block < weights.length; block++) {
            weights[block] =
                    Math.min(MAX_WEIGHT, (float) page.layout().block(block).words() / (truthWords + WORDS_ADDED));
        }
    }

    /** Returns whether enough of the truth was found in the page to learn from it. */
    boolean isUsable() {
        double found = new PrefixSums(
                        labels.length,
                        block -> labels[block] * page.layout().block(block).words())
                .all();
        return found > MIN_SHARE_FOUND * WordScore.words(page.truth()).size();
    }
}

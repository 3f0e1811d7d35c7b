package dev.webctx.html.internal.extract;

import dev.webctx.html.internal.extract.block.BlockGroups;
import dev.webctx.html.internal.extract.block.BlockLayout;
import dev.webctx.html.internal.extract.block.PrefixSums;
import dev.webctx.html.internal.tree.PageNode;
import java.util.BitSet;

/** Each block's smoothed probability, and the cut-off that gives the best expected word F1. */
final class BlockScores {
    private static final int MAX_ROUNDS = 20;
    private static final double OWN_WEIGHT = 0.6;
    private static final double CONTAINER_WEIGHT = 0.15;
    private static final double PATH_WEIGHT = 0.25;
    /**
     * Later rules mostly add, so the cut-off is raised above the optimum, by this share of it times the expected F1. Where
     * the classifier is unsure of every block, a fixed share would leave none.
     */
    private static final double STRICTNESS = 0.25;

    private final float[] scores;
    private final double cutOff;

    BlockScores(BlockLayout layout, float[] probabilities) {
        scores = smooth(layout, probabilities);
        double optimum = cutOff(layout, scores);
        double expectedF1 = 2 * optimum;
        cutOff = optimum * (1 + STRICTNESS * expectedF1);
    }

    BitSet kept() {
        BitSet kept = new BitSet(scores.length);
        for (int block = 0; block < scores.length; block++) {
            kept.set(block, scores[block] >= cutOff);
        }
        return kept;
    }

    /** Returns a block's score divided by the cut-off. */
    double relativeScore(int block) {
        return scores[block] / cutOff;
    }

    /** Blocks in one container, and blocks with one path, tend to be kept or dropped together. */
    private static float[] smooth(BlockLayout layout, float[] probabilities) {
        PrefixSums expected = new PrefixSums(
                layout.size(),
                block -> probabilities[block] * layout.block(block).words());
        BlockGroups paths = layout.byPath();
        float[] pathExpected = paths.sums(expected);
        float[] pathWords = paths.sums(layout.words());
        float[] scores = new float[layout.size()];
        for (int block = 0; block < scores.length; block++) {
            PageNode container = layout.container(layout.block(block));
            double containerMean = layout.sum(expected, container) / Math.max(1, layout.sum(layout.words(), container));
            double pathMean = pathExpected[block] / Math.max(1, pathWords[block]);
            scores[block] = (float)
                    (OWN_WEIGHT * probabilities[block] + CONTAINER_WEIGHT * containerMean + PATH_WEIGHT * pathMean);
        }
        return scores;
    }

    /** A block raises the expected F1 exactly when its score exceeds half of that F1, so this is a fixed point. */
    private static double cutOff(BlockLayout layout, float[] scores) {
        double wanted = new PrefixSums(
                        scores.length,
                        block -> scores[block] * layout.block(block).words())
                .all();
        double cutOff = 0;
        for (int round = 0; round < MAX_ROUNDS; round++) {
            double keptWords = 0;
            double rightWords = 0;
            for (int block = 0; block < scores.length; block++) {
                int words = scores[block] >= cutOff ? layout.block(block).words() : 0;
                keptWords += words;
                rightWords += scores[block] * words;
            }
            double next = rightWords / Math.max(1, keptWords + wanted);
            if (next <= cutOff) {
                break;
            }
            cutOff = next;
        }
        return cutOff;
    }
}

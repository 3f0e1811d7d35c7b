package dev.webctx.html.internal.extract;

import dev.webctx.html.internal.tree.PageNode;
import java.util.BitSet;

/** The blocks whose keeping gives the best expected word F1, by the model's probabilities. */
final class Selection {
    private static final int MAX_ROUNDS = 20;
    private static final double OWN = 0.6;
    private static final double AROUND = 0.15;
    private static final double ALIKE = 0.25;
    /** A little stricter than the optimum, since later rules mostly add. */
    private static final double STRICTNESS = 1.1;

    private final float[] beliefs;
    private final double cutOff;

    Selection(Layout layout, float[] probabilities) {
        beliefs = smooth(layout, probabilities);
        cutOff = STRICTNESS * cutOff(layout, beliefs);
    }

    BitSet kept() {
        BitSet kept = new BitSet(beliefs.length);
        for (int block = 0; block < beliefs.length; block++) {
            kept.set(block, beliefs[block] >= cutOff);
        }
        return kept;
    }

    /** Returns the belief in a block as a multiple of what keeping it takes. */
    double strength(int block) {
        return beliefs[block] / cutOff;
    }

    /** Blocks in one container, and blocks with one path, tend to share their fate. */
    private static float[] smooth(Layout layout, float[] probabilities) {
        Totals expected = new Totals(layout.size(), block -> probabilities[block] * layout.block(block).words);
        Groups paths = Groups.byPath(layout);
        float[] pathExpected = paths.sums(expected);
        float[] pathWords = paths.sums(layout.words);
        float[] beliefs = new float[layout.size()];
        for (int block = 0; block < beliefs.length; block++) {
            PageNode container = layout.container(layout.block(block));
            double around = layout.sum(expected, container) / Math.max(1, layout.sum(layout.words, container));
            double alike = pathExpected[block] / Math.max(1, pathWords[block]);
            beliefs[block] = (float) (OWN * probabilities[block] + AROUND * around + ALIKE * alike);
        }
        return beliefs;
    }

    /** A block raises the expected F1 exactly when the belief in it exceeds half of that F1, so this is a fixed point. */
    private static double cutOff(Layout layout, float[] beliefs) {
        double wanted = new Totals(beliefs.length, block -> beliefs[block] * layout.block(block).words).all();
        double cutOff = 0;
        for (int round = 0; round < MAX_ROUNDS; round++) {
            double keptWords = 0;
            double rightWords = 0;
            for (int block = 0; block < beliefs.length; block++) {
                int words = beliefs[block] >= cutOff ? layout.block(block).words : 0;
                keptWords += words;
                rightWords += beliefs[block] * words;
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

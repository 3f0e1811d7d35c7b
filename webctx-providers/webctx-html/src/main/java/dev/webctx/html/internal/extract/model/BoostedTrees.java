package dev.webctx.html.internal.extract.model;

/**
 * Boosted decision trees. Each is stored complete and in breadth-first order, so that a step down it is arithmetic
 * and not a branch that the processor could mispredict. Immutable.
 */
public final class BoostedTrees {
    static final int DEPTH = 6;
    /** Slots for each tree, in each array. Splits are numbered from 1, and the children of n are 2n and 2n + 1. */
    static final int SLOTS = 1 << DEPTH;
    /** Trees are evaluated in groups of this many, and the rest are skipped once the log-odds are far from zero. */
    static final int GROUP = 20;

    private static final float EARLY_EXIT_LOG_ODDS = 3f;

    final byte[] features;
    final float[] thresholds;
    final float[] leaves;

    /** Takes the trees' arrays, end to end. A value below a split's threshold leads to its odd child. */
    BoostedTrees(byte[] features, float[] thresholds, float[] leaves) {
        this.features = features;
        this.thresholds = thresholds;
        this.leaves = leaves;
    }

    /** Returns the probability that the block with these features is main content. */
    float probability(float[] row) {
        float logOdds = 0;
        for (int group = 0; group < leaves.length && Math.abs(logOdds) < EARLY_EXIT_LOG_ODDS; group += GROUP * SLOTS) {
            // Four trees at a time, so that their steps overlap.
            for (int tree = group; tree < group + GROUP * SLOTS; tree += 4 * SLOTS) {
                int a = 1;
                int b = 1;
                int c = 1;
                int d = 1;
                for (int level = 0; level < DEPTH; level++) {
                    a = step(tree, a, row);
                    b = step(tree + SLOTS, b, row);
                    c = step(tree + 2 * SLOTS, c, row);
                    d = step(tree + 3 * SLOTS, d, row);
                }
                logOdds += leaves[tree - SLOTS + a]
                        + leaves[tree + b]
                        + leaves[tree + SLOTS + c]
                        + leaves[tree + 2 * SLOTS + d];
            }
        }
        return logistic(logOdds);
    }

    static float logistic(float logOdds) {
        return (float) (1 / (1 + StrictMath.exp(-logOdds)));
    }

    private int step(int tree, int node, float[] row) {
        float excess = row[features[tree + node] & 0xFF] - thresholds[tree + node];
        return 2 * node + (Float.floatToRawIntBits(excess) >>> 31);
    }
}

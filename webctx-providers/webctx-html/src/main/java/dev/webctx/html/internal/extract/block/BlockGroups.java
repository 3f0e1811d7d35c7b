package dev.webctx.html.internal.extract.block;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** Sums quantities over blocks that belong together but need not be neighbours. */
public final class BlockGroups {
    private final int[] groupOfBlock;
    private final int groups;

    BlockGroups(int blocks, int groups, IntUnaryOperator groupOf) {
        this.groupOfBlock = new int[blocks];
        this.groups = groups;
        Arrays.setAll(groupOfBlock, groupOf);
    }

    /** Returns, for each block, the sum over its group. */
    public float[] sums(PrefixSums quantity) {
        float[] byGroup = new float[groups];
        for (int block = 0; block < groupOfBlock.length; block++) {
            byGroup[groupOfBlock[block]] += (float) quantity.between(block, block + 1);
        }
        float[] byBlock = new float[groupOfBlock.length];
        for (int block = 0; block < byBlock.length; block++) {
            byBlock[block] = byGroup[groupOfBlock[block]];
        }
        return byBlock;
    }

    /** Returns, for each block, how many of its group come before it. */
    public int[] ranks() {
        int[] seen = new int[groups];
        int[] ranks = new int[groupOfBlock.length];
        Arrays.setAll(ranks, block -> seen[groupOfBlock[block]]++);
        return ranks;
    }
}

package dev.webctx.html.internal.extract.block;

import java.util.function.IntUnaryOperator;

/** Sums quantities over blocks that belong together but need not be neighbours. */
public final class BlockGroups {
    private final int[] groupOfBlock;
    private final int[] ranks;
    private final int groups;

    BlockGroups(int blocks, int groups, IntUnaryOperator groupOf) {
        this.groupOfBlock = new int[blocks];
        this.groups = groups;
        this.ranks = new int[blocks];
        int[] seen = new int[groups];
        for (int block = 0; block < blocks; block++) {
            groupOfBlock[block] = groupOf.applyAsInt(block);
            ranks[block] = seen[groupOfBlock[block]]++;
        }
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

    /** Returns how many of a block's group come before it. */
    public int rank(int block) {
        return ranks[block];
    }
}

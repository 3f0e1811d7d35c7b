package dev.webctx.html.internal.extract.block;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** Sums quantities over blocks that belong together but need not be neighbours. */
public final class BlockGroups {
    private final int[] groupOfBlock;
    private final int groups;

    public BlockGroups(int blocks, int groups, IntUnaryOperator groupOf) {
        this.groupOfBlock = new int[blocks];
        this.groups = groups;
        Arrays.setAll(groupOfBlock, groupOf);
    }

    /** Groups the blocks whose elements have the same path. */
    public static BlockGroups byPath(BlockLayout layout) {
        return new BlockGroups(
                layout.size(),
                layout.pathCount(),
                block -> layout.path(layout.block(block).element()));
    }

    public static BlockGroups byText(BlockLayout layout) {
        HashIndex texts = new HashIndex(layout.size());
        return new BlockGroups(
                layout.size(),
                layout.size(),
                block -> texts.add(layout.block(block).textHash()));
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

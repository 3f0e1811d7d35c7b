package dev.webctx.html.internal.extract.block;

import java.util.function.IntToDoubleFunction;
import java.util.function.ToIntFunction;

/** Sums a quantity over any run of blocks in constant time. */
public final class PrefixSums {
    private final double[] before;

    public PrefixSums(int blocks, IntToDoubleFunction quantity) {
        before = new double[blocks + 1];
        for (int i = 0; i < blocks; i++) {
            before[i + 1] = before[i] + quantity.applyAsDouble(i);
        }
    }

    PrefixSums(ContentBlock[] blocks, ToIntFunction<ContentBlock> quantity) {
        before = new double[blocks.length + 1];
        int sum = 0;
        for (int i = 0; i < blocks.length; i++) {
            sum += quantity.applyAsInt(blocks[i]);
            before[i + 1] = sum;
        }
    }

    /** Returns the sum from one block up to another. The range may reach past either end of the page. */
    public double between(int from, int to) {
        return before[Math.min(to, before.length - 1)] - before[Math.max(from, 0)];
    }

    public double all() {
        return before[before.length - 1];
    }
}

package dev.webctx.html.internal.extract;

import dev.webctx.html.internal.tree.Box;
import dev.webctx.html.internal.tree.Kind;
import dev.webctx.html.internal.tree.Markup;
import dev.webctx.html.internal.tree.PageTree;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;

/** A page's blocks, and how its elements group them. */
final class Layout {
    final PageTree tree;
    final List<Block> blocks;
    final Totals words;
    final Totals linkWords;
    final Totals prose;

    private final int[] blocksBefore;
    private final int[] wider;
    private final int[] paths;
    private final int[] pathUses;

    Layout(PageTree tree) {
        this.tree = tree;
        this.blocks = BlockSplitter.split(tree);
        this.words = totals(block -> block.words);
        this.linkWords = totals(block -> block.linkWords);
        this.prose = totals(Block::prose);
        this.blocksBefore = new int[tree.size() + 1];
        for (Block block : blocks) {
            blocksBefore[block.first.index() + 1]++;
        }
        for (int at = 0; at < tree.size(); at++) {
            blocksBefore[at + 1] += blocksBefore[at];
        }
        this.wider = new int[tree.size()];
        this.paths = new int[tree.size()];
        this.pathUses = tracePaths();
    }

    int size() {
        return blocks.size();
    }

    Block block(int index) {
        return blocks.get(index);
    }

    Totals totals(ToIntFunction<Block> quantity) {
        return new Totals(blocks.size(), index -> quantity.applyAsInt(blocks.get(index)));
    }

    /** Returns the index of the first block in the box. */
    int from(Box box) {
        return blocksBefore[box.index()];
    }

    /** Returns the index past the last block in the box. */
    int to(Box box) {
        return blocksBefore[box.end()];
    }

    int count(Box box) {
        return to(box) - from(box);
    }

    double sum(Totals quantity, Box box) {
        return quantity.between(from(box), to(box));
    }

    /** Returns the lowest element that holds the block and another. */
    Box container(Block block) {
        return count(block.element) > 1 ? block.element : wider(block.element);
    }

    /** Returns the nearest ancestor that holds more blocks, or the root. */
    Box wider(Box box) {
        return tree.box(wider[box.index()]);
    }

    /** Returns a number that elements share when they and their ancestors have the same tags and first classes. */
    int path(Box box) {
        return paths[box.index()];
    }

    int pathCount() {
        return pathUses.length;
    }

    /** Returns how many elements have the same {@linkplain #path path}. */
    int repeats(Box box) {
        return pathUses[path(box)];
    }

    /** Returns the lowest element that holds several blocks and at least this share of the quantity, over a half. */
    Box lowestHolding(Totals quantity, double share) {
        double needed = share * quantity.all();
        int middle = 0;
        while (middle < size() - 1 && quantity.between(0, middle + 1) < quantity.all() / 2) {
            middle++;
        }
        Box box = container(block(middle));
        while (box.parent() != null && sum(quantity, box) < needed) {
            box = wider(box);
        }
        return box;
    }

    private int[] tracePaths() {
        IntIndex numbers = new IntIndex(tree.size());
        int[] uses = new int[tree.size()];
        int distinct = numbers.add(0) + 1;
        for (int at = 1; at < tree.size(); at++) {
            Box box = tree.box(at);
            Box parent = box.up();
            if (box.kind() != Kind.TEXT && count(box) > 0) {
                wider[at] = count(parent) > count(box) ? parent.index() : wider[parent.index()];
                paths[at] = numbers.add((paths[parent.index()] + 1) * 0x01000193 ^ name(box.markup()));
                distinct = Math.max(distinct, paths[at] + 1);
                uses[paths[at]]++;
            }
        }
        return Arrays.copyOf(uses, distinct);
    }

    /** Hashes the tag and the first class up to any digit, since digits mostly number the instances of one thing. */
    private static int name(Markup markup) {
        int hash = markup.tag().hashCode();
        String classes = markup.classes().stripLeading();
        for (int at = 0; at < classes.length(); at++) {
            char c = classes.charAt(at);
            if (c <= ' ' || (c >= '0' && c <= '9')) {
                break;
            }
            hash = 31 * hash + c;
        }
        return hash * 0x9E3779B9;
    }
}

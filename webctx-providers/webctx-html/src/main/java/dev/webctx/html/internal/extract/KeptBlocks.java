package dev.webctx.html.internal.extract;

import dev.webctx.html.internal.extract.block.BlockLayout;
import dev.webctx.html.internal.extract.block.ContentBlock;
import dev.webctx.html.internal.extract.block.PrefixSums;
import dev.webctx.html.internal.tree.NodeKind;
import dev.webctx.html.internal.tree.PageNode;
import dev.webctx.html.internal.tree.Region;
import java.util.BitSet;

/** The blocks kept so far. Adding skips the page's frame: its menus, sidebars, footers and controls. */
final class KeptBlocks {
    static final int FRAME = Region.NAVIGATION.bit() | Region.ASIDE.bit() | Region.FOOTER.bit() | Region.DIALOG.bit();

    final BlockLayout layout;
    private final BitSet kept;

    KeptBlocks(BlockLayout layout, BitSet kept) {
        this.layout = layout;
        this.kept = kept;
    }

    /** Returns whether the block is kept; there are none beyond the page's ends. */
    boolean has(int block) {
        return block >= 0 && kept.get(block);
    }

    private boolean canAdd(int block) {
        ContentBlock candidate = layout.block(block);
        boolean control =
                candidate.element().isIn(Region.CONTROL) && !candidate.isHeading() && !candidate.is(NodeKind.LABEL);
        // A reply often quotes the post above it in full.
        boolean requoted = candidate.element().isIn(Region.QUOTE) && repeatsEarlierText(block);
        return !candidate.element().isInAny(FRAME) && !control && !requoted;
    }

    void add(int block) {
        if (!kept.get(block) && canAdd(block)) {
            kept.set(block);
        }
    }

    /** Adds the block even if it lies in the page's frame. */
    void forceAdd(int block) {
        kept.set(block);
    }

    void forceAdd(PageNode node) {
        kept.set(layout.from(node), layout.to(node));
    }

    void add(PageNode node) {
        add(layout.from(node), layout.to(node));
    }

    void add(int from, int to) {
        for (int block = kept.nextClearBit(from); block < to; block++) {
            add(block);
        }
    }

    void remove(int from, int to) {
        kept.clear(from, to);
    }

    boolean repeatsEarlierText(int block) {
        return layout.byText().rank(block) > 0;
    }

    /** Returns the prose kept at this moment. */
    PrefixSums prose() {
        return new PrefixSums(
                layout.size(), block -> kept.get(block) ? layout.block(block).prose() : 0);
    }

    /** Returns the words kept at this moment. */
    PrefixSums words() {
        return new PrefixSums(
                layout.size(), block -> kept.get(block) ? layout.block(block).words() : 0);
    }

    /** Returns the indexes of the kept nodes, with the images and rules that lie among them. */
    BitSet nodes() {
        BitSet nodes = new BitSet();
        for (int block = 0; block <= layout.size(); block++) {
            if (has(block)) {
                nodes.set(layout.block(block).start(), layout.block(block).end());
            }
            if (has(block - 1) || has(block)) {
                addWordless(block, nodes);
            }
        }
        return nodes;
    }

    /** Bare punctuation is content between kept blocks or as code; elsewhere it separates links that were dropped. */
    private static boolean isWorthKeeping(PageNode node, boolean betweenKept) {
        return node.kind() == NodeKind.TEXT
                ? betweenKept || node.isIn(Region.CODE)
                : node.kind().isContent() || node.kind() == NodeKind.RULE;
    }

    /** Adds what stands between a block and the one before it, unless it lies outside the kept one's container. */
    private void addWordless(int block, BitSet nodes) {
        int from = block == 0 ? 0 : layout.block(block - 1).end();
        int to = block == layout.size()
                ? layout.tree().size()
                : layout.block(block).start();
        boolean between = has(block - 1) && has(block);
        PageNode within =
                between ? layout.tree().root() : layout.container(layout.block(has(block) ? block : block - 1));
        for (int at = from; at < to; at++) {
            PageNode node = layout.tree().node(at);
            if (isWorthKeeping(node, between) && within.contains(node) && !node.isInAny(FRAME | Region.CONTROL.bit())) {
                nodes.set(at);
            }
        }
    }
}

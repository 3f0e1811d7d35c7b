package dev.webctx.html.internal.extract.block;

import dev.webctx.html.internal.tree.NodeKind;
import dev.webctx.html.internal.tree.PageNode;
import dev.webctx.html.internal.tree.PageTree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Splits a page into {@link ContentBlock}s. */
final class BlockSplitter implements PageTree.Visitor {
    private final List<ContentBlock> blocks = new ArrayList<>();
    private final ArrayDeque<PageNode> lines = new ArrayDeque<>();
    private @Nullable ContentBlock open;
    private @Nullable PageNode row;
    private int start;
    private int links;
    private int breaks;

    private BlockSplitter() {}

    static List<ContentBlock> split(PageTree tree) {
        BlockSplitter splitter = new BlockSplitter();
        tree.walk(splitter);
        return splitter.blocks;
    }

    @Override
    public boolean enter(PageNode node) {
        NodeKind kind = node.kind();
        if (row == null && kind.isBlock()) {
            endBlock(node.index());
            lines.push(node);
            row = kind == NodeKind.ROW ? node : null;
        } else if (row == null && kind == NodeKind.LINE_BREAK && ++breaks > 1) {
            endBlock(node.index());
        }
        links += kind == NodeKind.LINK ? 1 : 0;
        if (ContentBlock.isPart(node)) {
            if (open == null) {
                open = new ContentBlock(start, node, lines.element());
            }
            open.add(node);
            breaks = 0;
        }
        return true;
    }

    @Override
    public void leave(PageNode node) {
        if (node.kind().isBlock() && node.equals(lines.peek())) {
            endBlock(node.end());
            lines.pop();
            row = null;
        }
    }

    private void endBlock(int end) {
        if (open != null) {
            open.close(end, links);
            blocks.add(open);
        }
        open = null;
        start = end;
        links = 0;
    }
}

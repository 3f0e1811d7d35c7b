package dev.webctx.html.internal.extract;

import dev.webctx.html.internal.tree.Box;
import dev.webctx.html.internal.tree.Kind;
import dev.webctx.html.internal.tree.PageTree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Splits a page into {@link Block}s. */
final class BlockSplitter implements PageTree.Visitor {
    private final List<Block> blocks = new ArrayList<>();
    private final Deque<Box> lines = new ArrayDeque<>();
    private @Nullable Block open;
    private @Nullable Box row;
    private int start;
    private int links;
    private int breaks;

    private BlockSplitter() {}

    static List<Block> split(PageTree tree) {
        BlockSplitter splitter = new BlockSplitter();
        tree.walk(splitter);
        return splitter.blocks;
    }

    @Override
    public boolean enter(Box box) {
        Kind kind = box.kind();
        if (row == null && kind.isBlock()) {
            endBlock(box.index());
            lines.push(box);
            row = kind == Kind.ROW ? box : null;
        } else if (row == null && kind == Kind.LINE_BREAK && ++breaks > 1) {
            endBlock(box.index());
        }
        links += kind == Kind.LINK ? 1 : 0;
        if (kind.isContent() && (box.words() > 0 || kind == Kind.CODE_BLOCK)) {
            if (open == null) {
                open = new Block(start, box, lines.element());
            }
            open.add(box);
            breaks = 0;
        }
        return true;
    }

    @Override
    public void leave(Box box) {
        if (box.equals(lines.peek())) {
            endBlock(box.end());
            lines.pop();
            row = null;
        }
    }

    private void endBlock(int end) {
        if (open != null) {
            open.end = end;
            open.links = links;
            blocks.add(open);
        }
        open = null;
        start = end;
        links = 0;
    }
}

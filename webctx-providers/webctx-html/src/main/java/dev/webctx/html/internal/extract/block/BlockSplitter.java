package dev.webctx.html.internal.extract.block;

import dev.webctx.html.internal.tree.NodeKind;
import dev.webctx.html.internal.tree.PageNode;
import dev.webctx.html.internal.tree.PageTree;
import dev.webctx.html.internal.tree.Region;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Splits a page into {@link ContentBlock}s. */
final class BlockSplitter implements PageTree.Visitor {
    private final List<ContentBlock> blocks = new ArrayList<>();
    private final ArrayDeque<PageNode> lines = new ArrayDeque<>();
    private @Nullable PageNode row;
    private int breaks;

    // The block so far, which has no first part until it has words.
    private int start;
    private @Nullable PageNode first;
    private PageNode last;
    private PageNode element;
    private int words;
    private int linkWords;
    private int emphasisWords;
    private int codeWords;
    private int links;

    private BlockSplitter(PageNode root) {
        last = root;
        element = root;
    }

    static List<ContentBlock> split(PageTree tree) {
        BlockSplitter splitter = new BlockSplitter(tree.root());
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
            add(node);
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

    private void add(PageNode part) {
        if (first == null) {
            first = part;
            element = part.kind() == NodeKind.TEXT ? part.parentOrSelf() : part;
        }
        last = part;
        element = element.commonAncestor(part);
        words += part.words();
        linkWords += part.linkWords();
        emphasisWords += part.isIn(Region.EMPHASIS) ? part.words() : 0;
        codeWords += part.isIn(Region.CODE) ? part.words() : 0;
        breaks = 0;
    }

    private void endBlock(int end) {
        if (first != null) {
            blocks.add(new ContentBlock(
                    start,
                    end,
                    first,
                    last,
                    element,
                    lines.element(),
                    words,
                    linkWords,
                    emphasisWords,
                    codeWords,
                    links));
        }
        start = end;
        first = null;
        words = 0;
        linkWords = 0;
        emphasisWords = 0;
        codeWords = 0;
        links = 0;
    }
}

package dev.webctx.html.internal.tree;

import java.util.ArrayList;
import java.util.List;

/** Tells a table of data from one that lays a page out. */
final class TableClassifier {
    private static final int LONG_CELL_WORDS = 120;
    private static final int SHORT_CELL_WORDS = 12;
    private static final int MANY_BLOCKS = 8;

    private final List<PageNode> parts = new ArrayList<>();
    private int rows;
    private int columns;
    private int headerCells;
    private int mostWords;
    private int mostBlocks;
    private boolean holdsSections;

    private TableClassifier() {}

    /** Turns a finished table that is only layout into divisions. */
    static void unwrapIfLayout(PageNode table, List<PageNode> nodes) {
        TableClassifier shape = new TableClassifier();
        shape.measure(table, nodes);
        if (!shape.isData(table)) {
            table.setKind(NodeKind.DIVISION);
            shape.parts.forEach(part -> part.setKind(NodeKind.DIVISION));
        }
    }

    private void measure(PageNode table, List<PageNode> nodes) {
        int cells = 0;
        int at = table.index() + 1;
        while (at < nodes.size()) {
            PageNode node = nodes.get(at);
            boolean nested = node.info().tag().equals("table") && node.kind() != NodeKind.CODE_BLOCK;
            if (node.kind() == NodeKind.ROW) {
                parts.add(node);
                rows++;
                cells = 0;
            } else if (node.kind() == NodeKind.CELL) {
                columns = Math.max(columns, ++cells);
                addCell(node);
            }
            holdsSections |= nested || (node.kind() == NodeKind.HEADING && followedByText(node));
            at = nested ? node.end() : at + 1;
        }
    }

    private static boolean followedByText(PageNode heading) {
        return heading.parentOrSelf().words() > heading.words() + SHORT_CELL_WORDS;
    }

    private void addCell(PageNode cell) {
        parts.add(cell);
        mostWords = Math.max(mostWords, cell.words());
        mostBlocks = Math.max(mostBlocks, cell.innerBlocks());
        headerCells += cell.info().tag().equals("th")
                        || cell.parentOrSelf().parentOrSelf().info().tag().equals("thead")
                ? 1
                : 0;
    }

    private boolean isData(PageNode table) {
        if (columns < 2) {
            return headerCells > 0 && rows > 1 && mostBlocks <= 1 && mostWords <= LONG_CELL_WORDS;
        }
        if (headerCells >= 2) {
            return !(holdsSections && mostWords > LONG_CELL_WORDS);
        }
        String role = table.info().role();
        boolean plain = !role.equals("presentation") && !role.equals("none") && !holdsSections;
        return plain
                && (rows > 1
                        ? mostWords <= LONG_CELL_WORDS && mostBlocks <= MANY_BLOCKS
                        : mostWords <= SHORT_CELL_WORDS && mostBlocks == 0 && table.linkWords() == 0);
    }
}

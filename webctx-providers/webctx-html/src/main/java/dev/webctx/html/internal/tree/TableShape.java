package dev.webctx.html.internal.tree;

import java.util.ArrayList;
import java.util.List;

/** Tells a table of data from one that lays a page out. */
final class TableShape {
    private static final int LONG_CELL_WORDS = 120;
    private static final int SHORT_CELL_WORDS = 12;
    private static final int MANY_BLOCKS = 8;

    private final List<Box> parts = new ArrayList<>();
    private int rows;
    private int columns;
    private int headerCells;
    private int mostWords;
    private int mostBlocks;
    private boolean holdsSections;

    private TableShape() {}

    /** Turns a finished table that is only layout into divisions. */
    static void unwrapIfLayout(Box table, List<Box> boxes) {
        TableShape shape = new TableShape();
        shape.measure(table, boxes);
        if (!shape.isData(table)) {
            table.become(Kind.DIVISION);
            shape.parts.forEach(part -> part.become(Kind.DIVISION));
        }
    }

    private void measure(Box table, List<Box> boxes) {
        int cells = 0;
        int at = table.index() + 1;
        while (at < boxes.size()) {
            Box box = boxes.get(at);
            boolean nested = box.markup().tag().equals("table") && box.kind() != Kind.CODE_BLOCK;
            if (box.kind() == Kind.ROW) {
                parts.add(box);
                rows++;
                cells = 0;
            } else if (box.kind() == Kind.CELL) {
                columns = Math.max(columns, ++cells);
                addCell(box);
            }
            holdsSections |= nested || (box.kind() == Kind.HEADING && followedByText(box));
            at = nested ? box.end() : at + 1;
        }
    }

    private static boolean followedByText(Box heading) {
        return heading.up().words() > heading.words() + SHORT_CELL_WORDS;
    }

    private void addCell(Box cell) {
        parts.add(cell);
        mostWords = Math.max(mostWords, cell.words());
        mostBlocks = Math.max(mostBlocks, cell.innerBlocks());
        headerCells += cell.markup().tag().equals("th")
                        || cell.up().up().markup().tag().equals("thead")
                ? 1
                : 0;
    }

    private boolean isData(Box table) {
        if (columns < 2) {
            return headerCells > 0 && rows > 1 && mostBlocks <= 1 && mostWords <= LONG_CELL_WORDS;
        }
        if (headerCells >= 2) {
            return !(holdsSections && mostWords > LONG_CELL_WORDS);
        }
        String role = table.markup().role();
        boolean plain = !role.equals("presentation") && !role.equals("none") && !holdsSections;
        return plain
                && (rows > 1
                        ? mostWords <= LONG_CELL_WORDS && mostBlocks <= MANY_BLOCKS
                        : mostWords <= SHORT_CELL_WORDS && mostBlocks == 0 && table.linkWords() == 0);
    }
}

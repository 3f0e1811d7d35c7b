package dev.webctx.html.internal.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Tells a table of data from one that lays a page out. */
final class TableClassifier {
    private static final int LONG_CELL_WORDS = 120;
    private static final int SHORT_CELL_WORDS = 12;
    private static final int MANY_BLOCKS = 8;
    private static final Pattern EQUATION_NUMBER = Pattern.compile("\\s*+\\([\\w.-]{1,10}\\)\\s*+");

    private final List<PageNode> parts = new ArrayList<>();
    private int rows;
    private int columns;
    private int headerCells;
    private int mostWords;
    private int mostBlocks;
    private boolean holdsSections;
    private boolean holdsMath;
    private boolean holdsEquationNumber;
    private boolean holdsProse;

    private TableClassifier() {}

    /** Turns a finished table that is only layout into divisions. */
    static void unwrapIfLayout(PageNode table, List<PageNode> nodes) {
        TableClassifier shape = new TableClassifier();
        shape.measure(table, nodes);
        if (shape.isEquations(table)) {
            // The parts of an aligned equation stay on one line.
            table.setKind(NodeKind.DIVISION);
            shape.parts.forEach(part -> part.setKind(part.kind() == NodeKind.CELL ? NodeKind.SPAN : NodeKind.DIVISION));
        } else if (!shape.isData(table)) {
            table.setKind(NodeKind.DIVISION);
            shape.parts.forEach(part -> part.setKind(NodeKind.DIVISION));
        }
    }

    private void measure(PageNode table, List<PageNode> nodes) {
        int cells = 0;
        int at = table.index() + 1;
        while (at < nodes.size()) {
            PageNode node = nodes.get(at);
            boolean nested =
                    (node.info().tag().equals("table") || node.info().role().equals("table"))
                            && node.kind().isBlock()
                            && node.kind() != NodeKind.CODE_BLOCK;
            if (node.kind() == NodeKind.ROW) {
                parts.add(node);
                rows++;
                cells = 0;
            } else if (node.kind() == NodeKind.CELL) {
                columns = Math.max(columns, ++cells);
                addCell(node);
            } else if (node.kind().isContent() && !holdsProse) {
                addContent(node);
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
        headerCells += cell.isHeaderCell() ? 1 : 0;
    }

    private void addContent(PageNode content) {
        if (content.kind() == NodeKind.MATH || content.kind() == NodeKind.DISPLAY_MATH) {
            holdsMath = true;
        } else if (EQUATION_NUMBER.matcher(content.text()).matches()) {
            holdsEquationNumber = true;
        } else {
            holdsProse = content.words() > 0;
        }
    }

    private boolean isEquations(PageNode table) {
        String classes = table.info().classes();
        boolean named = classes.contains("equation") || classes.contains("eqn");
        return holdsMath && headerCells == 0 && (named || (!holdsProse && (holdsEquationNumber || rows == 1)));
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

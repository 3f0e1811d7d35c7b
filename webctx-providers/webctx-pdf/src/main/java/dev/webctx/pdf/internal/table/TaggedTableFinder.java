package dev.webctx.pdf.internal.table;

import static java.util.Comparator.comparingDouble;

import dev.webctx.pdf.internal.text.Table;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds the tables that the structure tree declares. Rows and cells are taken from it, and columns are checked. */
final class TaggedTableFinder {
    /** A cell with more runs than this holds part of a page's layout. */
    private static final int MAX_CELL_RUNS = 60;

    private final int id;
    private final int columnCount;
    private final List<CellRow> rows;
    private final BitSet completeRows = new BitSet();

    private TaggedTableFinder(Map<CellTag, Cell> cells) {
        CellTag any = cells.keySet().iterator().next();
        id = any.table();
        columnCount = any.tableColumns();

        cells.forEach((tag, cell) -> {
            cell.taggedAsHeader = tag.header();
            completeRows.set(tag.row(), tag.rowComplete());
        });
        rows = CellRow.allOf(cells.values(), comparingDouble(cell -> cell.left));
    }

    /** Returns a finder for each tagged table that has text among the runs. */
    static List<TaggedTableFinder> allOf(List<DrawnRun> runs) {
        Map<Integer, Map<CellTag, Cell>> tables = new TreeMap<>();
        for (DrawnRun drawn : runs) {
            CellTag tag = drawn.tag();
            if (tag != null) {
                Map<CellTag, Cell> cells = tables.computeIfAbsent(tag.table(), unused -> new LinkedHashMap<>());
                cells.computeIfAbsent(tag, first -> new Cell(tag.row(), tag.column(), tag.rowSpan(), tag.columnSpan()))
                        .add(drawn.run());
            }
        }
        return tables.values().stream()
                .filter(cells -> cells.values().stream().allMatch(cell -> cell.runs.size() <= MAX_CELL_RUNS))
                .map(TaggedTableFinder::new)
                .toList();
    }

    /** Returns the table if its complete rows, or its part on the page before, tell where the columns are. */
    @Nullable
    Grid byDeclaredColumns(@Nullable Table previous) {
        List<Table.Column> known =
                previous != null && previous.tagId() == id && previous.columns().size() == columnCount
                        ? previous.columns()
                        : Collections.nCopies(columnCount, new Table.Column(Float.NaN, Float.NaN));
        List<CellRow> complete =
                rows.stream().filter(row -> completeRows.get(row.index())).toList();
        List<CellRow> incomplete =
                rows.stream().filter(row -> !completeRows.get(row.index())).toList();
        List<Table.Column> columns = Grid.extents(complete, known);
        if (!areInOrder(columns) || !ColumnFinder.fit(incomplete, columns)) {
            return null;
        }
        return new Grid(rows, Grid.extents(rows, columns), id);
    }

    /** Returns the table if the places of its cells tell where the columns are. */
    @Nullable
    Grid byInferredColumns() {
        List<Table.Column> columns = ColumnFinder.infer(rows);
        return columns.isEmpty() ? null : new Grid(rows, columns, id);
    }

    /** Columns that overlap were numbered wrongly. Unknown extents compare as false, and are passed over. */
    private static boolean areInOrder(List<Table.Column> columns) {
        float right = -Float.MAX_VALUE;
        for (Table.Column column : columns) {
            if (column.left() < right - Ruling.TOLERANCE) {
                return false;
            }
            right = column.right() > right ? column.right() : right;
        }
        return true;
    }
}

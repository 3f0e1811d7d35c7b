package dev.webctx.pdf.internal.table;

import dev.webctx.pdf.internal.text.Line;
import dev.webctx.pdf.internal.text.ScriptMarks;
import dev.webctx.pdf.internal.text.Table;
import dev.webctx.pdf.internal.text.TextRow;
import dev.webctx.pdf.internal.text.TextRun;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/**
 * Rows whose cells have their columns.
 *
 * @param tagId the table's number in the structure tree, or zero
 */
record Grid(List<CellRow> rows, List<Table.Column> columns, int tagId) {
    static final int MAX_COLUMNS = 64;

    private static final int MAX_HEADER_ROWS = 3;

    /** A cell that spans rows is repeated in each, so that a row can be read alone, unless it is longer than this. */
    private static final int MAX_REPEATED_LENGTH = 200;

    /** Returns how many of the first rows tags or bold type mark as a header. */
    static int markedHeaderRows(List<CellRow> rows) {
        int tagged = leadingRows(rows, cell -> cell.taggedAsHeader);
        int bold = leadingRows(rows, Cell::isBold);
        int marked = tagged > 0 || bold == rows.size() ? tagged : bold;
        return marked > MAX_HEADER_ROWS ? 1 : marked;
    }

    /** Returns how many of the first rows are a header. An unmarked row is one if it has neither digits nor code. */
    static int headerRows(List<CellRow> rows) {
        int marked = markedHeaderRows(rows);
        return marked > 0 || rows.get(0).runs().stream().anyMatch(Grid::isData) ? marked : 1;
    }

    private static boolean isData(TextRun run) {
        String base = run.text().substring(0, ScriptMarks.endOfBase(run.text()));
        return run.monospaced() || base.chars().anyMatch(Character::isDigit);
    }

    /** Returns the extent of the cells that lie in each column alone, or the given one where there are none. */
    static List<Table.Column> extents(List<CellRow> rows, List<Table.Column> fallback) {
        List<Table.Column> columns = new ArrayList<>(fallback);
        BitSet measured = new BitSet();
        for (CellRow row : rows) {
            for (Cell cell : row.cells()) {
                if (cell.columnSpan == 1) {
                    Table.Column known = measured.get(cell.column) ? columns.get(cell.column) : cell.extent();
                    columns.set(cell.column, known.union(cell.extent()));
                    measured.set(cell.column);
                }
            }
        }
        return columns;
    }

    List<TextRun> runs() {
        return rows.stream().flatMap(row -> row.runs().stream()).toList();
    }

    Table toTable(int page, boolean rightToLeft) {
        List<List<Line>> spanning = new ArrayList<>(Collections.nCopies(columns.size(), List.of()));
        int[] spanEnds = new int[columns.size()];
        List<Table.Row> written = new ArrayList<>();
        for (CellRow row : rows) {
            List<List<Line>> cells = new ArrayList<>();
            for (int column = 0; column < columns.size(); column++) {
                cells.add(row.index() < spanEnds[column] ? spanning.get(column) : List.of());
            }
            for (Cell cell : row.cells()) {
                List<Line> lines = lines(cell, page, rightToLeft);
                cells.set(cell.column, lines);
                spanning.set(cell.column, lines);
                boolean repeated = cell.rowSpan > 1 && TextRun.characters(cell.runs) <= MAX_REPEATED_LENGTH;
                spanEnds[cell.column] = repeated ? row.index() + cell.rowSpan : 0;
            }
            if (rightToLeft) {
                Collections.reverse(cells);
            }
            written.add(new Table.Row(page, List.copyOf(cells), row.index()));
        }
        float bottom = rows.get(rows.size() - 1).bottom();
        return new Table(written, columns, headerRows(rows), markedHeaderRows(rows) > 0, bottom, tagId);
    }

    private static List<Line> lines(Cell cell, int page, boolean rightToLeft) {
        return TextRow.of(TextRun.mirroredIf(rightToLeft, cell.runs)).stream()
                .map(line -> line.toLine(page, rightToLeft))
                .toList();
    }

    private static int leadingRows(List<CellRow> rows, Predicate<Cell> marked) {
        int count = 0;
        while (count < rows.size() && rows.get(count).cells().stream().allMatch(marked)) {
            count++;
        }
        return count;
    }
}

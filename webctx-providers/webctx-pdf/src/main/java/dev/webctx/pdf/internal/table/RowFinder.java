package dev.webctx.pdf.internal.table;

import static java.util.Comparator.comparingInt;

import dev.webctx.pdf.internal.text.Table;
import dev.webctx.pdf.internal.text.TextRow;
import dev.webctx.pdf.internal.text.TextRun;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Finds rows where neither tags nor lines give them. Programs draw a table cell by cell, so the lines of a row's wrapped
 * cells are those among which drawing goes back up. The same order keeps two columns of a page apart.
 */
final class RowFinder {
    /** Drawing that goes further up than this, in font sizes, goes to another part of the page. */
    private static final float TALLEST_ROW = 30;

    /** How far a row's first cell may start below the row's top, in font sizes. */
    private static final float DEEPEST_FIRST_CELL = 8;

    private RowFinder() {}

    /** Takes runs in the order of drawing, and returns the rows of each stretch that was drawn downwards. */
    static List<List<CellRow>> stretches(List<TextRun> runs) {
        List<List<CellRow>> stretches = new ArrayList<>();
        // A band has the runs among which drawing went back up, or a single line.
        List<Cell> bands = new ArrayList<>();
        for (TextRun run : runs) {
            int first = bands.size();
            while (first > 0 && run.baseline() < bands.get(first - 1).bottom + run.size() / 2) {
                first--;
            }
            if (first < bands.size() && leavesStretch(run, bands.subList(first, bands.size()))) {
                stretches.add(rows(bands));
                bands.clear();
                first = 0;
            }
            if (first == bands.size()) {
                bands.add(new Cell());
            }
            Cell band = bands.get(first);
            List<Cell> absorbed = bands.subList(first + 1, bands.size());
            absorbed.forEach(later -> band.addAll(later.runs));
            absorbed.clear();
            band.add(run);
        }
        stretches.add(rows(bands));
        return stretches;
    }

    /** Joins the rows that only hold further lines of wrapped cells to the rows above. The cells have their columns. */
    static List<CellRow> joinWrapped(List<CellRow> rows, List<Table.Column> columns, List<Ruling> horizontals) {
        float rowGap = usualGap(rows);
        List<CellRow> joined = new ArrayList<>();
        for (CellRow row : rows) {
            CellRow above = joined.isEmpty() ? null : joined.get(joined.size() - 1);
            if (above == null || !continues(row, above, rowGap, columns) || isRuledBetween(above, row, horizontals)) {
                joined.add(row);
                continue;
            }
            for (Cell cell : row.cells()) {
                Cell start = above.cellIn(cell.column);
                if (start == null) {
                    above.cells().add(cell);
                } else {
                    start.addAll(cell.runs);
                }
            }
            above.cells().sort(comparingInt(cell -> cell.column));
        }
        return joined;
    }

    /** Returns whether a line runs between the rows, and is longer than the underline of one cell's text. */
    static boolean isRuledBetween(CellRow above, CellRow below, List<Ruling> horizontals) {
        CellRow wider = above.cells().size() > below.cells().size() ? above : below;
        float left = wider.cells().get(0).center();
        float right = wider.cells().get(wider.cells().size() - 1).center();
        float from = above.bottom();
        float to = below.top();
        return horizontals.stream()
                .anyMatch(line ->
                        line.position() > from && line.position() < to && line.covers(left) && line.covers(right));
    }

    private static boolean leavesStretch(TextRun run, List<Cell> reached) {
        return reached.get(reached.size() - 1).bottom - run.baseline() > TALLEST_ROW * run.size()
                || reached.get(0).top - run.baseline() > DEEPEST_FIRST_CELL * run.size()
                || (reached.size() > 1
                        && reached.stream().filter(band -> band.runs.size() > 1).count() > 1);
    }

    private static List<CellRow> rows(List<Cell> bands) {
        List<CellRow> rows = new ArrayList<>();
        for (Cell band : bands) {
            CellRow row = CellRow.of(band.runs);
            if (row.hasSeveralCells() && (row.isDrawnAcross() || row.stacksNumbers())) {
                TextRow.of(band.runs).forEach(line -> rows.add(CellRow.of(line.runs())));
            } else {
                rows.add(row);
            }
        }
        return rows;
    }

    /** Returns the median distance from a row's last line to the first line of a row that is clearly new. */
    private static float usualGap(List<CellRow> rows) {
        List<Float> gaps = new ArrayList<>();
        for (int i = 1; i < rows.size(); i++) {
            if (isClearlyNew(rows.get(i))) {
                gaps.add(rows.get(i).top() - rows.get(i - 1).bottom());
            }
        }
        Collections.sort(gaps);
        return gaps.isEmpty() ? 0 : gaps.get(gaps.size() / 2);
    }

    private static boolean isClearlyNew(CellRow row) {
        return row.hasSeveralCells() && row.cellIn(0) != null;
    }

    private static boolean continues(CellRow row, CellRow above, float rowGap, List<Table.Column> columns) {
        boolean continued = false;
        for (Cell cell : row.cells()) {
            Cell start = above.cellIn(cell.column);
            boolean fits = start == null
                    ? above.overlapping(cell) == 0
                    : continues(cell, start, rowGap, columns.get(cell.column), row.hasSeveralCells());
            if (!fits) {
                return false;
            }
            continued |= start != null;
        }
        return continued && !(isClearlyNew(row) && isClearlyNew(above));
    }

    private static boolean continues(Cell cell, Cell start, float rowGap, Table.Column column, boolean amongOthers) {
        float gap = cell.top - start.bottom;
        if (gap > 1.7f * cell.size() || (start.isNumeric() && cell.isNumeric()) || start.isBold() != cell.isBold()) {
            return false;
        }
        boolean full = isFull(start.runs.get(start.runs.size() - 1), cell.runs.get(0), column);
        if (gap < 0.87f * rowGap) {
            return cell.column > 0 || (full && !cell.runs.get(0).monospaced());
        }
        // Rows are as close as the lines in a cell, so only the text can tell.
        boolean inSentence = Character.isLowerCase(cell.text().charAt(0));
        return gap < 1.4f * cell.size()
                && full
                && start.words() > 1
                && !cell.isNumeric()
                && (inSentence || (cell.column > 0 && !amongOthers));
    }

    /** Returns whether the next line's first word would not have fitted on this one. */
    private static boolean isFull(TextRun line, TextRun next, Table.Column column) {
        int space = next.text().indexOf(' ');
        float firstWord =
                next.width() * (space < 0 ? 1 : (float) space / next.text().length());
        return line.width() + firstWord + line.size() > column.right() - column.left();
    }
}

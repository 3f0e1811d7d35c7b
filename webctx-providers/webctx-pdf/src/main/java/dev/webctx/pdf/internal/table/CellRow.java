package dev.webctx.pdf.internal.table;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;

import dev.webctx.pdf.internal.text.TextRun;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The cells of one row that have text, from the left.
 *
 * @param index its place among the rows of a tagged or ruled table, by which row spans are counted
 */
record CellRow(List<Cell> cells, int index) {
    /** Returns a row whose cells are the runs that lie above one another. */
    static CellRow of(List<TextRun> runs) {
        List<TextRun> fromLeft = new ArrayList<>(runs);
        fromLeft.sort(comparingDouble(TextRun::left));
        List<Cell> cells = new ArrayList<>();
        for (TextRun run : fromLeft) {
            if (cells.isEmpty() || run.left() >= cells.get(cells.size() - 1).right + 0.13f * run.size()) {
                cells.add(new Cell());
            }
            cells.get(cells.size() - 1).add(run);
        }
        cells.forEach(cell -> cell.runs.sort(comparingInt(TextRun::sequence)));
        return new CellRow(cells, 0);
    }

    /** Returns the rows of cells that know their row, from the top. */
    static List<CellRow> allOf(Collection<Cell> cells, Comparator<Cell> fromLeft) {
        Map<Integer, CellRow> rows = new TreeMap<>();
        for (Cell cell : cells.stream().sorted(fromLeft).toList()) {
            rows.computeIfAbsent(cell.row, index -> new CellRow(new ArrayList<>(), index))
                    .cells
                    .add(cell);
        }
        return List.copyOf(rows.values());
    }

    static List<Cell> cellsOf(List<CellRow> rows) {
        return rows.stream().flatMap(row -> row.cells.stream()).toList();
    }

    /** Returns how many of its cells stand above or below another row's cell. */
    long overlapping(Cell other) {
        return cells.stream().filter(other::overlaps).count();
    }

    boolean hasSeveralCells() {
        return cells.size() > 1;
    }

    float top() {
        float top = Float.MAX_VALUE;
        for (Cell cell : cells) {
            top = Math.min(top, cell.top);
        }
        return top;
    }

    float bottom() {
        float bottom = -Float.MAX_VALUE;
        for (Cell cell : cells) {
            bottom = Math.max(bottom, cell.bottom);
        }
        return bottom;
    }

    float size() {
        return cells.get(0).size();
    }

    List<TextRun> runs() {
        List<TextRun> runs = new ArrayList<>();
        for (Cell cell : cells) {
            runs.addAll(cell.runs);
        }
        return runs;
    }

    /** Returns the cell that starts in the column, if there is one. */
    @Nullable
    Cell cellIn(int column) {
        for (Cell cell : cells) {
            if (cell.column == column) {
                return cell;
            }
        }
        return null;
    }

    /** Returns whether several of its cells are stacks of numbers, which the cells of one row are not. */
    boolean stacksNumbers() {
        return cells.stream().filter(cell -> !cell.isOneLine()).count() > 1
                && cells.stream().anyMatch(cell -> !cell.isOneLine() && cell.isNumeric());
    }

    /** Returns whether drawing left a cell and came back to it, so that it went line by line or row by row. */
    boolean isDrawnAcross() {
        List<Cell> byStart = cells.stream()
                .sorted(comparingInt(cell -> cell.runs.get(0).sequence()))
                .toList();
        for (int i = 1; i < byStart.size(); i++) {
            List<TextRun> earlier = byStart.get(i - 1).runs;
            if (earlier.get(earlier.size() - 1).sequence()
                    > byStart.get(i).runs.get(0).sequence()) {
                return true;
            }
        }
        return false;
    }
}

package dev.webctx.pdf.internal.table;

import dev.webctx.pdf.internal.text.Table;
import dev.webctx.pdf.internal.text.TextRun;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;

/**
 * Finds tables that have no tags and no grid, from rows whose cells line up. Lists, code, formulas and columns of prose
 * line up as well, so a table must also look like one; what does not is left to be read as lines.
 */
final class AlignedTableFinder {
    /** The widest gap between two rows, in font sizes. */
    private static final float WIDEST_ROW_GAP = 3.3f;

    private static final float ALIGNMENT_TOLERANCE = 1.5f;
    private static final int MAX_SPLITS = 4;
    private static final Pattern LIST_MARKER =
            Pattern.compile("\\(?\\w{1,4}[.)]|\\[.*]|[^\\p{L}\\p{N}]|\\d+(?:\\.\\d+)+\\.?|\\uE000.*");
    private static final Pattern COMMENT = Pattern.compile("^(?:#+|//) |/\\* ");
    private static final Pattern OPERATOR = Pattern.compile("[=:≤≥≈≡<>→⇒]{1,3}");
    private static final List<ToDoubleFunction<Cell>> EDGES =
            List.of(cell -> cell.left, cell -> cell.right, Cell::center);

    private final List<DrawnRun> runs;
    private final List<Ruling> horizontals;
    private final List<Table.Column> continuedColumns;
    private final List<Grid> found = new ArrayList<>();

    /** The highest and the lowest baseline of the page, where its running header and footer would be. */
    private float pageTop = Float.MAX_VALUE;

    private float pageBottom = -Float.MAX_VALUE;

    /** The first table may go on with the given columns, of one that ended the page before. */
    AlignedTableFinder(List<DrawnRun> runs, List<Ruling> horizontals, List<Table.Column> continuedColumns) {
        this.runs = runs;
        this.horizontals = horizontals;
        this.continuedColumns = continuedColumns;
        for (DrawnRun drawn : runs) {
            pageTop = Math.min(pageTop, drawn.run().baseline());
            pageBottom = Math.max(pageBottom, drawn.run().baseline());
        }
    }

    List<Grid> find(Runnable checkDeadline) {
        for (List<CellRow> rows : RowFinder.stretches(pieces())) {
            int start = 0;
            while (start < rows.size()) {
                checkDeadline.run();
                List<CellRow> candidate = rows.subList(start, endOfCandidate(rows, start));
                if (candidate.isEmpty() || isRunningText(candidate, 0)) {
                    start++;
                } else {
                    int last = candidate.size() - 1;
                    examine(isRunningText(candidate, last) ? candidate.subList(0, last) : candidate, 0);
                    start += candidate.size();
                }
            }
        }
        return found;
    }

    /** Returns whether the first or last row is at the page's edge, set off, and shorter than the rest or numbered. */
    private boolean isRunningText(List<CellRow> rows, int index) {
        CellRow row = rows.get(index);
        if (rows.size() < 3 || (index == 0 ? row.top() > pageTop + 1 : row.bottom() < pageBottom - 1)) {
            return false;
        }
        float[] gaps = gaps(rows);
        float gap = gaps[Math.max(0, index - 1)];
        Arrays.sort(gaps);
        List<Cell> cells = row.cells();
        boolean numbered = cells.size() <= 3
                && (cells.get(0).isNumeric() || cells.get(cells.size() - 1).isNumeric());
        return gap > Math.max(2.2f * row.size(), 1.3f * gaps[(gaps.length - 1) / 2])
                && (numbered || rows.stream().anyMatch(other -> other.cells().size() > cells.size()));
    }

    /** Narrow cells are no further apart than words, but each is a text of its own with no space drawn before it. */
    private List<TextRun> pieces() {
        boolean drawsSpaces = runs.stream().flatMap(run -> run.gaps().stream()).anyMatch(DrawnRun.Gap::drawn);
        List<TextRun> pieces = new ArrayList<>();
        for (DrawnRun drawn : runs) {
            float widestSpace = drawsSpaces ? 0 : 0.36f * drawn.run().size();
            pieces.addAll(drawn.splitAt(
                    gap -> gap.startsTextObject() && !gap.drawn() && gap.right() - gap.left() > widestSpace));
        }
        return Affixes.join(pieces, (before, after) -> true);
    }

    /** Returns the end of the rows from {@code start} on that may be one table, which is {@code start} for none. */
    private static int endOfCandidate(List<CellRow> rows, int start) {
        CellRow first = rows.get(start);
        if (!first.hasSeveralCells()
                || isCodeOrContents(first)
                || first.runs().stream().allMatch(TextRun::monospaced)) {
            return start;
        }
        CellRow lastFull = first;
        int end = start + 1;
        for (; end < rows.size(); end++) {
            CellRow row = rows.get(end);
            boolean apart = row.top() - rows.get(end - 1).bottom() > WIDEST_ROW_GAP * row.size();
            boolean fits = row.hasSeveralCells() ? !isCodeOrContents(row) : isWithinOneColumn(row, first, lastFull);
            if (apart || !fits || row.size() > 1.15f * first.size()) {
                break;
            }
            lastFull = row.hasSeveralCells() ? row : lastFull;
        }
        return end;
    }

    private static boolean isWithinOneColumn(CellRow single, CellRow first, CellRow lastFull) {
        Cell cell = single.cells().get(0);
        return Math.max(first.overlapping(cell), lastFull.overlapping(cell)) == 1;
    }

    /** Returns whether the row is code with a comment, or an entry of a table of contents. */
    private static boolean isCodeOrContents(CellRow row) {
        List<TextRun> runs = row.runs();
        for (TextRun run : runs) {
            boolean comment =
                    runs.get(0).monospaced() && COMMENT.matcher(run.text()).find();
            if (comment || run.text().contains(". . . .") || run.text().contains(".....")) {
                return true;
            }
        }
        return false;
    }

    private void examine(List<CellRow> candidate, int splits) {
        List<CellRow> rows =
                candidate.stream().dropWhile(row -> !row.hasSeveralCells()).toList();
        if (rows.isEmpty() || continuesEarlierTable(rows) || rows.size() < 2 || isListOfDefinitions(rows)) {
            return;
        }
        List<Table.Column> columns = ColumnFinder.infer(rows);
        if (!columns.isEmpty()) {
            List<CellRow> joined = joined(rows, columns);
            if (looksLikeTable(joined, columns.size())) {
                found.add(new Grid(joined, columns, 0));
            }
            return;
        }
        // Two tables may stand close together, or a line with gaps beside a table.
        int split = widestGap(rows);
        if (split > 0 && splits < MAX_SPLITS) {
            examine(rows.subList(0, split), splits + 1);
            examine(rows.subList(split, rows.size()), splits + 1);
        }
    }

    /** The rest of a table needs no header and no second row, and may have nothing in one of its columns. */
    private boolean continuesEarlierTable(List<CellRow> rows) {
        boolean enough = rows.get(0).cells().size() > 2 || count(rows, CellRow::hasSeveralCells) > 1;
        boolean first =
                found.isEmpty() && rows.get(0).top() < pageTop + 8 * rows.get(0).size();
        if (!first || !enough || !ColumnFinder.fit(rows, continuedColumns)) {
            return false;
        }
        List<Cell> cells = CellRow.cellsOf(rows);
        if (count(cells, cell -> isAligned(cell, continuedColumns.get(cell.column))) < 0.8 * cells.size()) {
            return false;
        }
        found.add(new Grid(joined(rows, Grid.extents(rows, continuedColumns)), continuedColumns, 0));
        return true;
    }

    /** Returns the rows with their wrapped lines, and without the single lines that follow the table. */
    private List<CellRow> joined(List<CellRow> rows, List<Table.Column> columns) {
        List<CellRow> joined = RowFinder.joinWrapped(rows, columns, horizontals);
        while (!joined.get(joined.size() - 1).hasSeveralCells()) {
            joined.remove(joined.size() - 1);
        }
        return joined;
    }

    private boolean looksLikeTable(List<CellRow> rows, int columnCount) {
        if (!isDense(rows, columnCount)) {
            return false;
        }
        // A header may be aligned otherwise than its column, but one row alone lines up with nothing.
        int marked = Grid.markedHeaderRows(rows);
        List<CellRow> body = rows.subList(rows.size() > 2 ? Math.max(1, marked) : marked, rows.size());
        List<List<Cell>> columns = new ArrayList<>();
        for (int i = 0; i < columnCount; i++) {
            columns.add(new ArrayList<>());
        }
        for (Cell cell : CellRow.cellsOf(body)) {
            if (cell.columnSpan == 1) {
                columns.get(cell.column).add(cell);
            }
        }
        Predicate<Cell> isProse = cell -> cell.isOneLine() && cell.right - cell.left > 9 * cell.size();
        Predicate<Cell> isOperator = cell -> OPERATOR.matcher(cell.text()).matches();
        return columns.stream().allMatch(AlignedTableFinder::linesUp)
                && !columns.stream().allMatch(cells -> most(cells, isProse))
                && columns.stream().noneMatch(cells -> most(cells, isOperator))
                && (columnCount > 2 || isTableOfPairs(rows, columns.get(0), columns.get(1)));
    }

    /** The stretched words of justified text also leave gaps, but few of them stand under one another. */
    private static boolean isDense(List<CellRow> rows, int columnCount) {
        int[] cellsInColumn = new int[columnCount];
        int spanningRows = 0;
        for (int i = 0; i < rows.size(); i++) {
            List<Cell> cells = rows.get(i).cells();
            cells.forEach(cell -> cellsInColumn[cell.column]++);
            spanningRows += i > 0 && cells.stream().anyMatch(cell -> cell.columnSpan > 1) ? 1 : 0;
        }
        long fullRows = count(rows, CellRow::hasSeveralCells);
        return fullRows >= Math.max(columnCount == 2 ? 3 : 2, 0.5 * rows.size())
                && Arrays.stream(cellsInColumn).sum() >= 0.35 * rows.size() * columnCount
                && Arrays.stream(cellsInColumn).filter(count -> count > 1).count() >= 0.7 * columnCount
                && spanningRows <= (rows.size() + 1) / 6;
    }

    /** Manuals are full of terms with a sentence beside each, so they are ruled out before columns are looked for. */
    private boolean isListOfDefinitions(List<CellRow> rows) {
        boolean hasSentence = false;
        for (CellRow row : rows) {
            if (row.cells().size() > 2) {
                return false;
            }
            hasSentence |= row.hasSeveralCells() && isSentence(row.cells().get(1));
        }
        return hasSentence && !hasMarkedHeader(rows);
    }

    /** Lists, notes and definitions have two columns too. */
    private boolean isTableOfPairs(List<CellRow> rows, List<Cell> keys, List<Cell> values) {
        return hasMarkedHeader(rows)
                || (values.stream().map(Cell::text).distinct().count() > 1
                        && !most(keys, cell -> LIST_MARKER.matcher(cell.text()).matches())
                        && values.stream().noneMatch(AlignedTableFinder::isSentence));
    }

    private boolean hasMarkedHeader(List<CellRow> rows) {
        return Grid.markedHeaderRows(rows) > 0 || RowFinder.isRuledBetween(rows.get(0), rows.get(1), horizontals);
    }

    private static boolean isSentence(Cell cell) {
        return (cell.words() > 4 || cell.text().endsWith(".")) && !cell.isNumeric();
    }

    /** Numbers may be aligned at their decimal points, which is at none of their edges. */
    private static boolean linesUp(List<Cell> cells) {
        if (cells.size() < 2 || most(cells, Cell::isNumeric)) {
            return true;
        }
        for (ToDoubleFunction<Cell> edge : EDGES) {
            double[] positions = cells.stream().mapToDouble(edge).sorted().toArray();
            // A column may have two levels of indent.
            int aligned = 0;
            for (int i = 0; i < positions.length; i++) {
                boolean withEarlier = i > 0 && positions[i] - positions[i - 1] < ALIGNMENT_TOLERANCE / 2;
                boolean withLater =
                        i + 1 < positions.length && positions[i + 1] - positions[i] < ALIGNMENT_TOLERANCE / 2;
                aligned += withEarlier || withLater ? 1 : 0;
            }
            if (aligned >= 0.7 * positions.length) {
                return true;
            }
        }
        return false;
    }

    private static boolean isAligned(Cell cell, Table.Column column) {
        return Math.abs(cell.left - column.left()) < ALIGNMENT_TOLERANCE
                || Math.abs(cell.right - column.right()) < ALIGNMENT_TOLERANCE
                || Math.abs(cell.center() - (column.left() + column.right()) / 2) < ALIGNMENT_TOLERANCE;
    }

    private static boolean most(List<Cell> cells, Predicate<Cell> test) {
        return count(cells, test) > 0.6 * cells.size();
    }

    private static <T> long count(List<T> items, Predicate<T> test) {
        return items.stream().filter(test).count();
    }

    /** Returns the row that has clearly more space above it than is usual, or zero. */
    private static int widestGap(List<CellRow> rows) {
        float[] gaps = gaps(rows);
        int widest = 0;
        for (int i = 0; i < gaps.length; i++) {
            widest = gaps[i] > gaps[widest] ? i : widest;
        }
        float gap = gaps[widest];
        Arrays.sort(gaps);
        return gap > 1.2f * gaps[gaps.length / 2] ? widest + 1 : 0;
    }

    private static float[] gaps(List<CellRow> rows) {
        float[] gaps = new float[rows.size() - 1];
        for (int i = 0; i < gaps.length; i++) {
            gaps[i] = rows.get(i + 1).top() - rows.get(i).bottom();
        }
        return gaps;
    }
}

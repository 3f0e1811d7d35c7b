package dev.webctx.pdf.internal.table;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;

import dev.webctx.pdf.internal.text.Table;
import dev.webctx.pdf.internal.text.TextRow;
import dev.webctx.pdf.internal.text.TextRun;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds a table in one set of horizontal and vertical lines that meet. A missing stretch of line joins two cells. */
final class RuledTableFinder {
    /** More lines than this in one direction are a drawing. */
    private static final int MAX_RULINGS = 400;

    /** A box with more lines of text than this frames part of a page. */
    private static final int MAX_CELL_RUNS = 40;

    private final List<Ruling> horizontals;
    private final List<Ruling> verticals;
    private final float[] xs;
    private final float[] ys;

    /** The slots of the grid that one cell covers; the ends are exclusive. */
    private record Box(int row, int column, int endRow, int endColumn) {}

    private RuledTableFinder(List<Ruling> horizontals, List<Ruling> verticals) {
        this.horizontals = horizontals;
        this.verticals = verticals;
        this.xs = boundaries(verticals, horizontals);
        this.ys = boundaries(horizontals, verticals);
    }

    /** Returns a finder for each set of lines that has at least two rows and two columns, the smallest first. */
    static List<RuledTableFinder> allOf(List<Ruling> horizontals, List<Ruling> verticals) {
        List<RuledTableFinder> finders = new ArrayList<>();
        if (horizontals.size() > MAX_RULINGS || verticals.size() > MAX_RULINGS) {
            return finders;
        }
        List<Ruling> looseHorizontals = new ArrayList<>(horizontals);
        List<Ruling> looseVerticals = new ArrayList<>(verticals);
        while (!looseVerticals.isEmpty()) {
            List<Ruling> connected = new ArrayList<>(List.of(looseVerticals.remove(looseVerticals.size() - 1)));
            for (int i = 0; i < connected.size(); i++) {
                Ruling line = connected.get(i);
                List<Ruling> crossing = line.horizontal() ? looseVerticals : looseHorizontals;
                crossing.stream().filter(line::meets).forEach(connected::add);
                crossing.removeIf(line::meets);
            }
            List<Ruling> upright =
                    connected.stream().filter(line -> !line.horizontal()).toList();
            List<Ruling> level = connected.stream()
                    .filter(line -> line.horizontal() && isBorder(line, upright))
                    .toList();
            if (!level.isEmpty()) {
                finders.add(new RuledTableFinder(level, upright));
            }
        }
        finders.removeIf(
                finder -> finder.xs.length < 3 || finder.ys.length < 3 || finder.xs.length > Grid.MAX_COLUMNS + 1);
        finders.sort(comparingDouble(finder -> finder.xs[finder.xs.length - 1] - finder.xs[0]));
        return finders;
    }

    /** Returns the table of the runs that lie among the lines, if the lines account for its columns. */
    @Nullable
    Grid find(List<DrawnRun> runs) {
        List<TextRun> pieces = new ArrayList<>();
        for (DrawnRun drawn : runs) {
            TextRun run = drawn.run();
            if (rowOf(run) >= 0 && slot(xs, run.center()) >= 0) {
                pieces.addAll(drawn.splitAt(gap -> isRuled(gap, middle(run))));
            }
        }
        pieces = Affixes.join(pieces, (before, after) -> columnOf(before) == columnOf(after));
        Collection<Cell> cells = cellsOf(pieces);
        if (cells.isEmpty() || holdsUnruledColumns(cells)) {
            return null;
        }
        List<Table.Column> columns = new ArrayList<>();
        for (int i = 1; i < xs.length; i++) {
            columns.add(new Table.Column(xs[i - 1] + 1, xs[i] - 1));
        }
        List<CellRow> rows = rowsOf(cells, columns);
        return looksLikeTable(rows) ? new Grid(rows, Grid.extents(rows, columns), 0) : null;
    }

    private Collection<Cell> cellsOf(List<TextRun> pieces) {
        Box[][] boxes = boxes();
        Map<Box, Cell> joined = new LinkedHashMap<>();
        pieces.forEach(
                piece -> cellIn(boxes[rowOf(piece)][columnOf(piece)], joined).add(piece));
        Map<Box, Cell> cells = new LinkedHashMap<>();
        joined.forEach((box, cell) -> {
            boolean ownColumns = box.endColumn() - box.column() > 1 && keepsToColumns(box, cell);
            boolean ownRows = box.endRow() - box.row() > 1 && (ownColumns || isSpreadOverRows(cell));
            for (TextRun piece : cell.runs) {
                int row = ownRows ? rowOf(piece) : box.row;
                int column = ownColumns ? columnOf(piece) : box.column;
                Box own = new Box(row, column, ownRows ? row + 1 : box.endRow, ownColumns ? column + 1 : box.endColumn);
                cellIn(own, cells).add(piece);
            }
        });
        return cells.values();
    }

    private static Cell cellIn(Box box, Map<Box, Cell> cells) {
        return cells.computeIfAbsent(
                box, first -> new Cell(box.row, box.column, box.endRow - box.row, box.endColumn - box.column));
    }

    /** Returns the box of each slot. */
    private Box[][] boxes() {
        int rows = ys.length - 1;
        int columns = xs.length - 1;
        Box[][] boxes = new Box[rows][columns];
        for (int row = 0; row < rows; row++) {
            int column = 0;
            while (column < columns) {
                if (boxes[row][column] == null) {
                    Box box = boxFrom(row, column, boxes[row]);
                    for (int covered = row; covered < box.endRow(); covered++) {
                        Arrays.fill(boxes[covered], column, box.endColumn(), box);
                    }
                }
                column = boxes[row][column].endColumn();
            }
        }
        return boxes;
    }

    private Box boxFrom(int row, int column, Box[] taken) {
        int endColumn = column + 1;
        while (endColumn < taken.length
                && taken[endColumn] == null
                && !hasLine(verticals, xs[endColumn], ys, row, row + 1)) {
            endColumn++;
        }
        int endRow = row + 1;
        while (endRow < ys.length - 1 && !hasLine(horizontals, ys[endRow], xs, column, endColumn)) {
            endRow++;
        }
        return new Box(row, column, endRow, endColumn);
    }

    /** Text in a wide box that crosses no column's edge and is not centred belongs to the columns where it stands. */
    private boolean keepsToColumns(Box box, Cell cell) {
        boolean centered = Math.abs(cell.center() - (xs[box.column()] + xs[box.endColumn()]) / 2) < Ruling.TOLERANCE;
        boolean oneColumn =
                cell.runs.stream().mapToInt(this::columnOf).distinct().count() == 1;
        return !(centered && oneColumn)
                && cell.runs.stream().allMatch(run -> slot(xs, run.left() + 1) == slot(xs, run.right() - 1));
    }

    private static boolean isSpreadOverRows(Cell cell) {
        int lines = TextRow.of(cell.runs).size();
        return lines > 1 && (cell.isNumeric() || cell.bottom - cell.top > 1.45f * cell.size() * (lines - 1));
    }

    /** Returns whether many lines of text in one column have wide gaps, where the table has columns without lines. */
    private boolean holdsUnruledColumns(Collection<Cell> cells) {
        int[] lines = new int[xs.length];
        int[] divided = new int[xs.length];
        for (Cell cell : cells) {
            for (TextRow line : TextRow.of(cell.runs)) {
                lines[cell.column]++;
                divided[cell.column] += CellRow.of(line.runs()).hasSeveralCells() ? 1 : 0;
            }
        }
        return IntStream.range(0, lines.length).anyMatch(i -> divided[i] > 1 && divided[i] > 0.6 * lines[i]);
    }

    private List<CellRow> rowsOf(Collection<Cell> cells, List<Table.Column> columns) {
        List<CellRow> ruled = CellRow.allOf(cells, comparingInt(cell -> cell.column));
        List<CellRow> rows = new ArrayList<>();
        for (CellRow row : ruled) {
            boolean fewLines = ruled.size() <= 4 && row.index() > 0;
            if (row.stacksNumbers() || (fewLines && row.isDrawnAcross())) {
                rows.addAll(unruledRows(row, columns));
            } else {
                rows.add(row);
            }
        }
        return rows;
    }

    /** Splits what lies between two horizontal lines into the rows that it holds. */
    private List<CellRow> unruledRows(CellRow band, List<Table.Column> columns) {
        List<TextRun> drawn =
                band.runs().stream().sorted(comparingInt(TextRun::sequence)).toList();
        List<List<CellRow>> stretches = RowFinder.stretches(drawn);
        List<List<TextRun>> lines = stretches.size() == 1
                ? stretches.get(0).stream().map(CellRow::runs).toList()
                : TextRow.of(drawn).stream().map(TextRow::runs).toList();
        List<CellRow> rows = new ArrayList<>();
        for (List<TextRun> line : lines) {
            TreeMap<Integer, Cell> byColumn = new TreeMap<>();
            for (TextRun run : line) {
                byColumn.computeIfAbsent(columnOf(run), column -> new Cell(band.index(), column, 1, 1))
                        .add(run);
            }
            rows.add(new CellRow(new ArrayList<>(byColumn.values()), band.index()));
        }
        return RowFinder.joinWrapped(rows, Grid.extents(rows, columns), List.of());
    }

    /** The grid of a chart has little text in it, and a page's frame has much in few boxes. */
    private boolean looksLikeTable(List<CellRow> rows) {
        List<Cell> cells = CellRow.cellsOf(rows);
        long usedColumns =
                cells.stream().mapToInt(cell -> cell.column).distinct().count();
        long crossing = cells.stream()
                .filter(cell -> cell.left < xs[cell.column] - Ruling.TOLERANCE
                        || cell.right > xs[cell.column + cell.columnSpan] + Ruling.TOLERANCE)
                .count();
        return rows.stream().filter(CellRow::hasSeveralCells).count() >= 2
                && cells.size() >= 0.2 * rows.size() * usedColumns
                && crossing <= 0.1 * cells.size()
                && cells.stream().allMatch(cell -> cell.runs.size() <= MAX_CELL_RUNS);
    }

    private boolean isRuled(DrawnRun.Gap gap, float y) {
        return verticals.stream()
                .anyMatch(line -> line.position() > gap.left() - 1
                        && line.position() < gap.right() + 1
                        && line.start() < y
                        && y < line.end());
    }

    private int rowOf(TextRun run) {
        return slot(ys, middle(run));
    }

    private int columnOf(TextRun run) {
        float center = run.center();
        return center < xs[1] ? 0 : center >= xs[xs.length - 2] ? xs.length - 2 : slot(xs, center);
    }

    /** Returns whether a line at the position runs along any of the slots from {@code first} to {@code end}. */
    private static boolean hasLine(List<Ruling> lines, float position, float[] edges, int first, int end) {
        for (Ruling line : lines) {
            if (Math.abs(line.position() - position) <= Ruling.TOLERANCE
                    && line.start() < (edges[end - 1] + edges[end]) / 2
                    && line.end() > (edges[first] + edges[first + 1]) / 2) {
                return true;
            }
        }
        return false;
    }

    /** An underline may touch one border, but does not cross it or reach a second. */
    private static boolean isBorder(Ruling horizontal, List<Ruling> verticals) {
        List<Ruling> met = verticals.stream().filter(horizontal::meets).toList();
        return met.size() > 1
                || met.stream()
                        .anyMatch(line -> line.position() - horizontal.start() > Ruling.TOLERANCE
                                && horizontal.end() - line.position() > Ruling.TOLERANCE);
    }

    /** Returns the lines' positions, and the ends of the crossing lines where the table has no outer border. */
    private static float[] boundaries(List<Ruling> lines, List<Ruling> crossing) {
        List<Float> positions =
                new ArrayList<>(lines.stream().map(Ruling::position).toList());
        positions.add(Collections.min(crossing, comparingDouble(Ruling::start)).start());
        positions.add(Collections.max(crossing, comparingDouble(Ruling::end)).end());
        Collections.sort(positions);
        float[] distinct = new float[positions.size()];
        int count = 0;
        for (float position : positions) {
            if (count == 0 || position - distinct[count - 1] > Ruling.TOLERANCE) {
                distinct[count++] = position;
            }
        }
        return Arrays.copyOf(distinct, count);
    }

    /** Returns the index of the interval that holds the position, or -1. */
    private static int slot(float[] edges, float position) {
        int found = Arrays.binarySearch(edges, position);
        int index = found >= 0 ? found : -found - 2;
        return index < edges.length - 1 ? index : -1;
    }

    private static float middle(TextRun run) {
        return run.baseline() - 0.3f * run.size();
    }
}

package dev.webctx.office.internal.content;

import static java.util.Objects.requireNonNull;

import dev.webctx.kit.markdown.MarkdownWriter;
import dev.webctx.office.internal.container.OfficeFailures;
import dev.webctx.office.internal.content.OfficeBlock.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Puts cells into columns by their edges, in whatever unit a format has. A cell that spans columns stands in the first.
 * One that spans rows is repeated in each, so that a row can be read alone, unless it is long.
 */
public final class TableBuilder {
    static final int MAX_CELLS = 300_000;

    private static final int MAX_REPEATED_LENGTH = 200;

    private record Cell(int left, int right, int rowSpan, List<OfficeBlock> blocks) {
        boolean overlaps(Cell other) {
            return left < other.right && other.left < right;
        }
    }

    private final List<List<Cell>> rows = new ArrayList<>();
    private final int tolerance;
    private List<Cell> row = new ArrayList<>();
    private int cells;
    private long weight;

    /** Starts a table whose edges are the numbers of its columns. */
    public TableBuilder() {
        this(0);
    }

    /** Edges that differ by no more than the tolerance are the same. */
    TableBuilder(int tolerance) {
        this.tolerance = tolerance;
    }

    /** Returns whether a cell with this text is shown again in the further rows that it spans. */
    public static boolean isRepeated(String text) {
        return text.length() <= MAX_REPEATED_LENGTH;
    }

    /** Returns the weight of a table with one more block, or fails if that is too much to hold. */
    static long addWeight(long weight, OfficeBlock block) {
        long sum = weight + block.weight();
        if (sum > MarkdownWriter.MAX_LENGTH) {
            throw OfficeFailures.tooLarge("has a table with too much text");
        }
        return sum;
    }

    /** Adds a cell of one column. */
    public void cell(int column, int rowSpan, List<OfficeBlock> blocks) {
        cell(column, column + 1, rowSpan, blocks);
    }

    /** Adds a cell. The rows that it spans need have no cell in its place. */
    public void cell(int left, int right, int rowSpan, List<OfficeBlock> blocks) {
        count(1);
        blocks.forEach(block -> weight = addWeight(weight, block));
        row.add(new Cell(left, right, Math.max(1, rowSpan), blocks));
    }

    /** Adds a cell that is merged with the one above it. */
    public void continuation(int left, int right) {
        count(1);
        row.add(new Cell(left, right, 0, List.of()));
    }

    public void endRow() {
        if (!row.isEmpty()) {
            rows.add(row);
            row = new ArrayList<>();
        }
    }

    /** Returns the table, or the content of its only cell, which is just a frame. */
    public List<OfficeBlock> build() {
        endRow();
        if (cells <= 1) {
            return cells == 0 ? List.of() : rows.get(0).get(0).blocks;
        }
        boolean regular = rows.stream().allMatch(this::linesUpWithFirstRow);
        NavigableMap<Integer, Integer> columns = columnsByEdge();
        int width = regular ? rows.get(0).size() : columns.size();
        cells = 0;
        List<List<List<OfficeBlock>>> grid = new ArrayList<>();
        List<List<OfficeBlock>> above = new ArrayList<>(Collections.nCopies(width, List.of()));
        int[] rowsLeft = new int[width];
        for (List<Cell> placed : rows) {
            count(width);
            List<List<OfficeBlock>> line = new ArrayList<>(width);
            for (int column = 0; column < width; column++) {
                line.add(--rowsLeft[column] > 0 ? above.get(column) : List.of());
            }
            for (int i = 0; i < placed.size(); i++) {
                Cell cell = placed.get(i);
                int column = regular ? i : requireNonNull(columns.get(columns.floorKey(cell.left)));
                line.set(column, cell.rowSpan == 0 ? above.get(column) : joined(line.get(column), cell.blocks));
                if (cell.rowSpan > 0) {
                    above.set(column, isRepeated(OfficeBlock.text(cell.blocks)) ? cell.blocks : List.of());
                    rowsLeft[column] = cell.rowSpan;
                }
            }
            grid.add(line);
        }
        return List.of(new Table(grid));
    }

    /** Rows whose borders were dragged apart still have the same columns. */
    private boolean linesUpWithFirstRow(List<Cell> other) {
        List<Cell> first = rows.get(0);
        return other.size() == first.size()
                && IntStream.range(0, first.size()).allMatch(i -> first.get(i).overlaps(other.get(i)));
    }

    private NavigableMap<Integer, Integer> columnsByEdge() {
        NavigableMap<Integer, Integer> columns = new TreeMap<>();
        rows.stream().flatMap(List::stream).mapToInt(Cell::left).sorted().forEach(edge -> {
            if (columns.isEmpty() || (long) edge - columns.lastKey() > tolerance) {
                columns.put(edge, columns.size());
            }
        });
        return columns;
    }

    /** Two very narrow cells may fall into one column. */
    private static List<OfficeBlock> joined(List<OfficeBlock> first, List<OfficeBlock> second) {
        return first.isEmpty()
                ? second
                : Stream.concat(first.stream(), second.stream()).toList();
    }

    private void count(int added) {
        cells += added;
        if (cells > MAX_CELLS) {
            throw OfficeFailures.tooLarge("has a table of over 300,000 cells");
        }
    }
}

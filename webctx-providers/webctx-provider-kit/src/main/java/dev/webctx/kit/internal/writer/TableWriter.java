package dev.webctx.kit.internal.writer;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/** Lays the cells of one table out in columns, and writes them as a markdown table. Not thread-safe. */
public final class TableWriter {
    /** Spans reach no further than this column, whatever they claim. */
    private static final int MAX_SPANNED_COLUMNS = 64;
    /** A cell that spans rows is repeated in each, so that a row can be read alone, unless it is longer than this. */
    private static final int MAX_REPEATED_LENGTH = 200;

    private static final int CELL_OVERHEAD = 3;
    private static final int ROW_OVERHEAD = 2;

    private final Deque<Row> rows = new ArrayDeque<>();
    private final int[] rowsLeft = new int[MAX_SPANNED_COLUMNS];
    private final String[] carried = new String[MAX_SPANNED_COLUMNS];
    private final BitSet used = new BitSet();
    private final List<String> cells = new ArrayList<>();
    private boolean allHeaders = true;
    private long length;

    /** A row has its cells in one string, a line each, which takes a fifth of the memory. */
    private record Row(String cells, boolean isHeader, List<String> fragments) {}

    /** Adds a cell that was written for {@link InlineContext#CELL}. A row span of zero lasts to the end of the group. */
    public void addCell(String markdown, boolean isHeader, int columnSpan, int rowSpan) {
        carryDown();
        allHeaders &= isHeader || markdown.isEmpty();
        int first = cells.size();
        int end = Math.max(first + 1, Math.min(first + columnSpan, MAX_SPANNED_COLUMNS));
        for (int column = first; column < end; column++) {
            String content = column == first ? markdown : "";
            add(content);
            if (column < MAX_SPANNED_COLUMNS) {
                rowsLeft[column] = rowSpan == 0 ? Integer.MAX_VALUE : rowSpan - 1;
                carried[column] = content.length() <= MAX_REPEATED_LENGTH ? content : "";
            }
        }
    }

    /** Ends the row, to which the fragments lead. A row without text is left out. */
    public void endRow(List<String> fragments) {
        int last = MAX_SPANNED_COLUMNS - 1;
        while (last >= cells.size() && rowsLeft[last] == 0) {
            last--;
        }
        for (carryDown(); cells.size() <= last; carryDown()) {
            add("");
        }
        String joined = String.join("\n", cells);
        if (joined.length() >= cells.size() && !cells.isEmpty()) {
            rows.add(new Row(joined, allHeaders, fragments));
            length += ROW_OVERHEAD;
        }
        cells.clear();
        allHeaders = true;
    }

    /** Ends the spans, which do not reach from one group of rows into the next. */
    public void endGroup() {
        Arrays.fill(rowsLeft, 0);
    }

    /** Writes the table, without its empty columns. Markdown needs a header, so one without gets an empty one. */
    public void writeTo(BlockWriter blocks) {
        if (rows.isEmpty()) {
            return;
        }
        int[] columns = used.stream().toArray();

        Row first = rows.element();
        blocks.block(line(first.isHeader ? rows.remove().cells : "", columns, columns.length), first.fragments);
        blocks.line("|" + " --- |".repeat(columns.length), List.of());
        for (Row row = rows.poll(); row != null; row = rows.poll()) {
            // Padding each short row of a very wide table would take space by the square.
            blocks.line(line(row.cells, columns, MAX_SPANNED_COLUMNS), row.fragments);
        }
    }

    /** Returns about how long the table's markdown will be. */
    public int length() {
        return (int) length;
    }

    private static String line(String row, int[] columns, int paddedWidth) {
        String[] cells = row.split("\n", -1);
        int width = Math.min(columns.length, Math.max(cells.length, paddedWidth));
        StringBuilder line = new StringBuilder(row.length() + CELL_OVERHEAD * width + 1).append('|');
        for (int i = 0; i < width; i++) {
            String cell = columns[i] < cells.length ? cells[columns[i]] : "";
            line.append(' ').append(cell).append(cell.isEmpty() ? "|" : " |");
        }
        return line.toString();
    }

    private void carryDown() {
        while (cells.size() < MAX_SPANNED_COLUMNS && rowsLeft[cells.size()] > 0) {
            rowsLeft[cells.size()]--;
            add(carried[cells.size()]);
        }
    }

    private void add(String cell) {
        length += cell.length() + CELL_OVERHEAD;
        BlockWriter.checkLength(length);
        if (!cell.isEmpty()) {
            used.set(cells.size());
        }
        cells.add(cell);
    }
}

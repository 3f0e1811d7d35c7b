package dev.webctx.html.internal.markdown;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Lays the cells of one table out in columns, and writes them as a markdown table. */
final class TableGrid {
    /** Spans reach no further than this column, whatever they claim. */
    private static final int MAX_SPANNED_COLUMNS = 64;
    /** A cell that spans rows is repeated in each, so that a row can be read alone, unless it is longer than this. */
    private static final int MAX_REPEATED_LENGTH = 200;

    private static final int CELL_OVERHEAD = 8;

    private final List<Row> rows = new ArrayList<>();
    private final int[] rowsLeft = new int[MAX_SPANNED_COLUMNS];
    private final String[] carried = new String[MAX_SPANNED_COLUMNS];
    private final BitSet used = new BitSet();
    private List<String> cells = new ArrayList<>();
    private boolean allHeaders = true;
    private long length;

    private record Row(List<String> cells, boolean isHeader, List<String> fragments) {}

    void addCell(String markdown, boolean isHeader, int columnSpan, int rowSpan) {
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

    void endRow(List<String> fragments) {
        int last = MAX_SPANNED_COLUMNS - 1;
        while (last >= cells.size() && rowsLeft[last] == 0) {
            last--;
        }
        for (carryDown(); cells.size() <= last; carryDown()) {
            add("");
        }
        if (cells.stream().anyMatch(cell -> !cell.isEmpty())) {
            rows.add(new Row(cells, allHeaders, fragments));
        }
        cells = new ArrayList<>();
        allHeaders = true;
    }

    /** Ends the spans, which do not reach from one group of rows into the next. */
    void endGroup() {
        Arrays.fill(rowsLeft, 0);
    }

    /** Writes the table, without its empty columns. Markdown needs a header, so one without gets an empty one. */
    void writeTo(Lines lines) {
        if (rows.isEmpty()) {
            return;
        }
        int[] columns = used.stream().toArray();
        Row first = rows.get(0);
        lines.block(line(first.isHeader ? first.cells : List.of(), columns, columns.length), first.fragments);
        lines.line("|" + " --- |".repeat(columns.length), List.of());
        for (Row row : rows.subList(first.isHeader ? 1 : 0, rows.size())) {
            // Padding each short row of a very wide table would take space by the square.
            int width = Math.min(columns.length, Math.max(row.cells.size(), MAX_SPANNED_COLUMNS));
            lines.line(line(row.cells, columns, width), row.fragments);
        }
    }

    private static String line(List<String> cells, int[] columns, int width) {
        StringBuilder line = new StringBuilder("|");
        for (int i = 0; i < width; i++) {
            String cell = columns[i] < cells.size() ? cells.get(columns[i]) : "";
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
        Lines.checkLength(length);
        if (!cell.isEmpty()) {
            used.set(cells.size());
        }
        cells.add(cell);
    }
}

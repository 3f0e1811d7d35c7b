package dev.webctx.office.internal.sheet;

import dev.webctx.kit.markdown.MarkdownWriter;
import dev.webctx.office.internal.container.OfficeFailures;
import dev.webctx.office.internal.content.OfficeBlock;
import dev.webctx.office.internal.content.OfficePage;
import dev.webctx.office.internal.content.Omission;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Gathers the visible cells of one sheet, and writes them as tables. It must hold them all, since merges and links come
 * after the cells, and only then is it known which columns are used. Rows and columns count from 0.
 */
public final class Sheet {
    private static final int MAX_COLUMNS = 16_384;

    private static final int MAX_RANGES = 200_000;
    private static final int CELL_OVERHEAD = 3;
    private static final int MAX_ROWS = 1_048_576;
    private static final int MAX_LINKED_CELLS = 64;

    /** A rectangle of cells, with both ends included. */
    public record Range(int firstRow, int firstColumn, int lastRow, int lastColumn) {}

    private final OfficePage page;
    private final String name;
    private final BitSet hiddenColumns = new BitSet();
    private final BitSet hiddenRows = new BitSet();
    private final List<SheetRow> rows = new ArrayList<>();
    private final List<Range> merges = new ArrayList<>();
    private final Map<Long, String> links = new HashMap<>();
    private final List<OfficeBlock> floating = new ArrayList<>();
    private final StringBuilder rowColumns = new StringBuilder();
    private final StringBuilder rowTexts = new StringBuilder();
    private int rowIndex = -1;
    private long length;

    private Sheet(OfficePage page, String name) {
        this.page = page;
        this.name = name;
    }

    /** Lets a parser fill a sheet, and adds it to the page. If the parser fails, the rows that it gave are still added. */
    public static void read(OfficePage page, String name, Consumer<Sheet> parser) {
        Sheet sheet = new Sheet(page, name);
        try {
            parser.accept(sheet);
        } finally {
            sheet.write();
        }
    }

    /** Must come before the cells of these columns. */
    public void hideColumns(int first, int last) {
        if (first >= 0 && first <= last && first < MAX_COLUMNS) {
            hiddenColumns.set(first, Math.min(last, MAX_COLUMNS - 1) + 1);
        }
    }

    /** Must come before the cells of this row. */
    public void hideRow(int row) {
        if (row >= 0 && row < MAX_ROWS) {
            hiddenRows.set(row);
        }
    }

    /** Adds a cell, unless the code of its format hides it. */
    public void cell(int row, int column, String text, String code) {
        if (!NumberFormats.hides(code)) {
            cell(row, column, text);
        } else if (!text.isBlank()) {
            page.omit(Omission.HIDDEN_TEXT);
        }
    }

    /** Adds a cell as it is shown.  The cells of a row come together. */
    public void cell(int row, int column, String text) {
        if (text.isBlank() || !isShown(row, column)) {
            return;
        }
        if (row != rowIndex) {
            endRow();
            rowIndex = row;
        }
        length += text.length() + CELL_OVERHEAD;
        if (length > MarkdownWriter.MAX_LENGTH) {
            throw OfficeFailures.pageFull();
        }
        rowColumns.append((char) column);
        rowTexts.append(text.replace(SheetRow.SEPARATOR, ' ')).append(SheetRow.SEPARATOR);
    }

    public void merge(Range range) {
        if (range.lastRow > range.firstRow && merges.size() < MAX_RANGES) {
            merges.add(range);
        }
    }

    public void link(Range range, String target) {
        long columns = Math.max(1, range.lastColumn - range.firstColumn + 1L);
        long cells = Math.min(MAX_LINKED_CELLS, columns * (range.lastRow - range.firstRow + 1L));
        for (int i = 0; i < cells && links.size() < MAX_RANGES && !target.isEmpty(); i++) {
            links.put(key(range.firstRow + (int) (i / columns), range.firstColumn + (int) (i % columns)), target);
        }
    }

    public void comment(int row, int column, String text) {
        if (isShown(row, column)) {
            page.addComment(name + ", " + CellNames.of(row, column), text);
        }
    }

    /** Adds a chart or a text box, which follows the cells. */
    public void floating(List<OfficeBlock> blocks) {
        floating.addAll(blocks);
    }

    private boolean isShown(int row, int column) {
        if (row < 0 || row >= MAX_ROWS || column < 0 || column >= MAX_COLUMNS) {
            throw OfficeFailures.damaged();
        }
        if (hiddenRows.get(row) || hiddenColumns.get(column)) {
            page.omit(hiddenRows.get(row) ? Omission.HIDDEN_ROWS : Omission.HIDDEN_COLUMNS);
            return false;
        }
        return true;
    }

    private void endRow() {
        if (!rowColumns.isEmpty()) {
            page.checkDeadline();
            // Most rows fill the same columns, and can share the string that says so.
            String last = rows.isEmpty() ? "" : rows.get(rows.size() - 1).columns();
            String columns = last.contentEquals(rowColumns) ? last : rowColumns.toString();
            rows.add(new SheetRow(rowIndex, columns, rowTexts.toString()));
            rowColumns.setLength(0);
            rowTexts.setLength(0);
        }
    }

    private void write() {
        endRow();
        if (rows.isEmpty() && floating.isEmpty()) {
            return;
        }
        page.addSection(name.isBlank() ? "Sheet" : name, "sheet=" + name);
        rows.sort(Comparator.comparingInt(SheetRow::index));
        new SheetWriter(page, merges, links).write(rows);
        floating.forEach(page::add);
    }

    static long key(int row, int column) {
        return (long) row * MAX_COLUMNS + column;
    }
}

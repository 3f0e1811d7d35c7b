package dev.webctx.office.internal.sheet;

import static java.util.Comparator.comparingInt;

import dev.webctx.office.internal.content.OfficeBlock;
import dev.webctx.office.internal.content.OfficePage;
import dev.webctx.office.internal.content.TableBuilder;
import dev.webctx.office.internal.content.TextFormat;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.Stream;

/**
 * Writes a sheet's rows as tables, each below the lines of its title. A focus or a chunk repeats a table's first row, so
 * that must be its real header. A cell that is merged over rows is repeated in each.
 */
final class SheetWriter {
    private static final int MAX_TITLE_LINES = 6;

    private record Repeat(int column, int lastRow, List<OfficeBlock> content) {}

    private final OfficePage page;
    private final Map<Long, String> links;
    private final Queue<Sheet.Range> mergesAhead = new PriorityQueue<>(comparingInt(Sheet.Range::firstRow));
    private final List<Repeat> repeats = new ArrayList<>();

    /** Takes the links by {@link Sheet#key}. */
    SheetWriter(OfficePage page, List<Sheet.Range> merges, Map<Long, String> links) {
        this.page = page;
        this.links = links;
        mergesAhead.addAll(merges);
    }

    /** Takes the rows in order, and empties the list, so that each row that is written makes room for its markdown. */
    void write(List<SheetRow> rows) {
        List<Deque<SheetRow>> tables = new ArrayList<>();
        boolean hasTable = false;
        for (int i = 0; i < rows.size(); i++) {
            // A gap starts a new table only if a header follows, since gaps also part the groups of one table.
            if (i == 0
                    || (hasTable && rows.get(i).index() > rows.get(i - 1).index() + 1 && startsWithHeader(rows, i))) {
                tables.add(new ArrayDeque<>());
                hasTable = false;
            }
            tables.get(tables.size() - 1).add(rows.get(i));
            hasTable |= rows.get(i).size() > 1;
        }
        rows.clear();
        tables.forEach(this::writeTable);
    }

    private void writeTable(Deque<SheetRow> rows) {
        for (int lines = titleLines(rows); lines > 0; lines--) {
            SheetRow line = rows.remove();
            content(line.index(), line.columns().charAt(0), line.cells().get(0)).forEach(page::add);
        }
        BitSet used = new BitSet();
        rows.forEach(row -> row.columns().chars().forEach(used::set));
        int[] columns = used.stream().toArray();
        page.addTable(Stream.generate(() -> place(rows.remove(), columns))
                .limit(rows.size())
                .iterator());
    }

    /** Returns the content of a row for each of these columns. */
    private List<List<OfficeBlock>> place(SheetRow row, int[] columns) {
        page.checkDeadline();
        List<List<OfficeBlock>> line = new ArrayList<>(Collections.nCopies(columns.length, List.of()));
        List<String> cells = row.cells();
        for (int i = 0; i < cells.size(); i++) {
            int column = row.columns().charAt(i);
            line.set(Arrays.binarySearch(columns, column), content(row.index(), column, cells.get(i)));
        }
        repeatMerged(row.index(), columns, line);
        return line;
    }

    private void repeatMerged(int row, int[] columns, List<List<OfficeBlock>> line) {
        repeats.removeIf(repeat -> repeat.lastRow < row);
        for (Repeat repeat : repeats) {
            int place = Arrays.binarySearch(columns, repeat.column);
            if (place >= 0) {
                line.set(place, repeat.content);
            }
        }
        while (!mergesAhead.isEmpty() && mergesAhead.element().firstRow() <= row) {
            Sheet.Range range = mergesAhead.remove();
            int place = Arrays.binarySearch(columns, range.firstColumn());
            if (range.firstRow() == row && place >= 0 && TableBuilder.isRepeated(OfficeBlock.text(line.get(place)))) {
                repeats.add(new Repeat(range.firstColumn(), range.lastRow(), line.get(place)));
            }
        }
    }

    private List<OfficeBlock> content(int row, int column, String text) {
        String link = links.isEmpty() ? "" : links.getOrDefault(Sheet.key(row, column), "");
        return OfficeBlock.of(text, TextFormat.PLAIN.linkedTo(link));
    }

    /** Counts the few rows of one cell each at the start, if a wider row follows them. */
    private static int titleLines(Collection<SheetRow> rows) {
        int lines = (int) rows.stream()
                .limit(MAX_TITLE_LINES + 1)
                .takeWhile(row -> row.size() == 1)
                .count();
        return lines <= MAX_TITLE_LINES && lines < rows.size() ? lines : 0;
    }

    private static boolean startsWithHeader(List<SheetRow> rows, int start) {
        int at = start + titleLines(rows.subList(start, rows.size()));
        return at + 1 < rows.size()
                && rows.get(at).size() > 1
                && !rows.get(at).hasNumber()
                && rows.get(at + 1).hasNumber();
    }
}

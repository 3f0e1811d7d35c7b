package dev.webctx.pdf.internal.table;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import dev.webctx.pdf.internal.text.Line;
import dev.webctx.pdf.internal.text.Table;
import dev.webctx.pdf.internal.text.TextRun;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the tables of one page. It trusts the structure tree first, then ruling lines, then alignment. Text whose
 * columns are uncertain is left as it is, to be read as lines.
 */
public final class TableFinder {
    /** A table that ends higher than this share of its page does not go on. */
    private static final float PAGE_END = 0.6f;

    private final int page;
    private final boolean rightToLeft;
    private final @Nullable Table previous;
    private final Runnable checkDeadline;
    private final List<DrawnRun> rest = new ArrayList<>();
    private final List<TextRun> result = new ArrayList<>();

    /** Takes the page's number, and the last table of the page before, which may go on here. */
    public TableFinder(int page, boolean rightToLeft, @Nullable Table previous, Runnable checkDeadline) {
        this.page = page;
        this.rightToLeft = rightToLeft;
        this.previous = previous;
        this.checkDeadline = checkDeadline;
    }

    /**
     * Returns the page's runs, with one run in place of each table's.
     *
     * @param runs in the order of drawing, each with a sequence number of its own
     */
    public List<TextRun> replaceTables(float height, List<DrawnRun> runs, List<Ruling> rulings) {

        rest.addAll(runs);
        for (TaggedTableFinder tagged : TaggedTableFinder.allOf(rest)) {
            take(tagged.byDeclaredColumns(previous));
        }
        List<Ruling> horizontals = Ruling.joined(rulings, true);
        for (RuledTableFinder ruled : RuledTableFinder.allOf(horizontals, Ruling.joined(rulings, false))) {
            take(ruled.find(rest));
        }
        for (TaggedTableFinder tagged : TaggedTableFinder.allOf(rest)) {
            take(tagged.byInferredColumns());
        }
        List<Table.Column> continued =
                previous != null && previous.bottom() > PAGE_END * height ? previous.columns() : List.of();
        new AlignedTableFinder(rest, horizontals, continued).find(checkDeadline).forEach(this::take);
        rest.forEach(drawn -> result.add(drawn.run()));
        result.sort(comparingInt(TextRun::sequence));
        return result;
    }

    private void take(@Nullable Grid grid) {
        checkDeadline.run();
        if (grid == null) {
            return;
        }
        BitSet taken = new BitSet();
        grid.runs().forEach(run -> taken.set(run.sequence()));
        rest.removeIf(drawn -> taken.get(drawn.run().sequence()));
        Table table = grid.toTable(page, rightToLeft);
        if (previous != null && lacksHeaderOf(previous, table)) {
            table = withHeaderOf(previous, table, grid.rows().get(0));
        }
        result.add(placeholder(grid, table));
    }

    private static boolean lacksHeaderOf(Table earlier, Table table) {
        return table.hasTagOf(earlier)
                && table.columns().size() == earlier.columns().size()
                && earlier.headerRows() > 0
                && earlier.repeatedRowsOf(table) == 0;
    }

    /** A header that a word processor repeats on a later page has no tags. It is replaced by the tagged one. */
    private Table withHeaderOf(Table earlier, Table table, CellRow first) {
        List<Table.Row> header = earlier.rows().subList(0, earlier.headerRows());
        String characters = header.stream().map(Table.Row::characters).collect(joining());
        int lines = header.stream()
                .mapToInt(row -> row.cells().stream().mapToInt(List::size).max().orElse(0))
                .sum();
        boolean repeated = rest.removeIf(drawn -> {
            float rise = first.top() - drawn.run().baseline();
            return drawn.tag() == null
                    && rise > 0
                    && rise < (2 * lines + 0.5f) * first.size()
                    && characters.contains(drawn.run().text().replace(" ", ""));
        });
        if (!repeated && !earlier.headerMarked()) {
            return table;
        }
        List<Table.Row> rows = new ArrayList<>();
        header.forEach(row -> rows.add(new Table.Row(page, row.cells(), row.tagIndex())));
        rows.addAll(table.rows());
        return new Table(rows, table.columns(), header.size(), true, table.bottom(), table.tagId());
    }

    /** Returns a run that stands where the table starts, and is as wide. */
    private static TextRun placeholder(Grid grid, Table table) {
        List<TextRun> runs = grid.runs();
        Cell all = new Cell();
        all.addAll(runs);
        String text = table.rows().stream()
                .flatMap(row -> row.cells().stream())
                .map(cell -> cell.stream().map(Line::text).collect(joining(" ")))
                .collect(joining("\t"));
        int sequence = runs.stream().mapToInt(TextRun::sequence).min().orElseThrow();
        return new TextRun(
                text, all.left, all.right, all.top, runs.get(runs.size() - 1).size(), 0, 0, false, sequence, table);
    }
}

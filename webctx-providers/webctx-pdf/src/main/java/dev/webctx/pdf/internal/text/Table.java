package dev.webctx.pdf.internal.text;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A table, or the part of one that lies on one page.
 *
 * @param columns where each column's cells lie, from the left
 * @param headerRows how many of the first rows are its header
 * @param headerMarked whether tags or bold type say so; otherwise the header is a guess from the first row's text
 * @param bottom the baseline of its last line
 * @param tagId its number among the tables of the structure tree, or zero if it was not found there
 */
public record Table(
        List<Row> rows, List<Column> columns, int headerRows, boolean headerMarked, float bottom, int tagId) {
    /**
     * One row, with the lines of each column's cell.
     *
     * @param tagIndex its place in a tagged table, which is the same on both sides of a page break within the row
     */
    public record Row(int page, List<List<Line>> cells, int tagIndex) {
        /** Returns whether the first row of the next page only ends sentences that this row's cells began. */
        private boolean wrapsInto(Row next) {
            for (int i = 0; i < cells.size(); i++) {
                List<Line> start = cells.get(i);
                List<Line> rest = next.cells.get(i);
                if (!rest.isEmpty()
                        && (i == 0
                                || start.isEmpty()
                                || !start.get(start.size() - 1).text().contains(" ")
                                || !rest.get(0).startsInLowerCase())) {
                    return false;
                }
            }
            return true;
        }

        private Row followedBy(Row rest) {
            List<List<Line>> joined = new ArrayList<>();
            for (int i = 0; i < cells.size(); i++) {
                joined.add(Stream.concat(cells.get(i).stream(), rest.cells.get(i).stream())
                        .toList());
            }
            return new Row(page, joined, tagIndex);
        }

        /** Returns the characters of the row without any spaces, for comparing. */
        public String characters() {
            return cells.stream()
                    .flatMap(List::stream)
                    .map(Line::text)
                    .collect(joining())
                    .replaceAll("\\s", "");
        }
    }

    /** The extent of a column's text. */
    public record Column(float left, float right) {
        /** Returns whether the two share some width. */
        public boolean overlaps(Column other) {
            return other.left < right && left < other.right;
        }

        /** Returns the extent that covers both. */
        public Column union(Column other) {
            return new Column(Math.min(left, other.left), Math.max(right, other.right));
        }
    }

    /** Returns whether the table that follows at the top of the next page is the rest of this one. */
    public boolean isContinuedBy(Table next) {
        if (next.columns.size() != columns.size()) {
            return false;
        }
        if ((next.headerRows > 0 && repeatedRowsOf(next) > 0) || hasTagOf(next)) {
            return true;
        }
        return !next.headerMarked
                && IntStream.range(0, columns.size())
                        .allMatch(i -> columns.get(i).overlaps(next.columns.get(i)));
    }

    /** Returns whether the two are parts of one table of the structure tree. */
    public boolean hasTagOf(Table other) {
        return tagId != 0 && tagId == other.tagId;
    }

    /** Returns the rows with those of the later pages, without repeated headers. A row that a page break cut is whole. */
    public List<Row> rowsWith(List<Table> laterParts) {
        List<Row> all = new ArrayList<>(rows);
        for (Table part : laterParts) {
            int start = repeatedRowsOf(part);
            if (start < part.rows.size()) {
                Row last = all.get(all.size() - 1);
                Row next = part.rows.get(start);
                if ((hasTagOf(part) && last.tagIndex == next.tagIndex) || last.wrapsInto(next)) {
                    all.set(all.size() - 1, last.followedBy(next));
                    start++;
                }
            }
            all.addAll(part.rows.subList(start, part.rows.size()));
        }
        return all;
    }

    /** Returns how many of the next part's first rows only repeat this table's header. */
    public int repeatedRowsOf(Table next) {
        int limit = Math.min(headerRows, next.rows.size());
        int repeated = 0;
        while (repeated < limit
                && rows.get(repeated)
                        .characters()
                        .equals(next.rows.get(repeated).characters())) {
            repeated++;
        }
        return repeated;
    }
}

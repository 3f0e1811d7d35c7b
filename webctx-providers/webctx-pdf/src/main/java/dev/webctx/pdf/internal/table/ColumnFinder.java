package dev.webctx.pdf.internal.table;

import static java.util.Comparator.comparingDouble;

import dev.webctx.pdf.internal.text.Table;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Gives cells their columns by where they stand. The columns come from the body, and the header is placed over them,
 * since a header is often aligned otherwise. Each method says when the answer is uncertain, and does not guess.
 */
final class ColumnFinder {
    private ColumnFinder() {}

    /** Places each cell in the columns that it overlaps. Returns false if one overlaps none, or two share a column. */
    static boolean fit(List<CellRow> rows, List<Table.Column> columns) {
        for (CellRow row : rows) {
            for (Cell cell : row.cells()) {
                if (!placeByOverlap(cell, columns)) {
                    return false;
                }
            }
            if (hasCollision(row)) {
                return false;
            }
        }
        return true;
    }

    /** Finds the columns and places each cell. Returns no columns if they are uncertain. */
    static List<Table.Column> infer(List<CellRow> rows) {
        int headerRows = Math.min(Math.max(1, Grid.markedHeaderRows(rows)), rows.size() - 1);
        List<CellRow> header = rows.subList(0, headerRows);
        List<CellRow> body = rows.subList(headerRows, rows.size());
        List<Table.Column> columns = columnsOf(body);
        if (headerRows > 0) {
            addHeaderOnlyColumns(header.get(headerRows - 1), columns);
        }
        if (columns.size() < 2 || columns.size() > Grid.MAX_COLUMNS || !fit(body, columns)) {
            return List.of();
        }
        for (int i = 0; i < headerRows; i++) {
            if (!placeHeader(header.get(i), columns, i < headerRows - 1)) {
                return List.of();
            }
        }
        boolean hasHeader = headerRows > 0 && Grid.headerRows(rows) > 0;
        return hasHeader && hasSplitColumn(header, body, columns.size()) ? List.of() : columns;
    }

    /** Joins overlapping cells, narrowest first. A cell that would join two cells of one row spans columns instead. */
    private static List<Table.Column> columnsOf(List<CellRow> body) {
        record Member(Table.Column extent, int row) {}
        record Cluster(Table.Column extent, BitSet rows) {}
        List<Member> members = new ArrayList<>();
        for (int i = 0; i < body.size(); i++) {
            for (Cell cell : body.get(i).cells()) {
                members.add(new Member(cell.extent(), i));
            }
        }
        members.sort(comparingDouble(member -> member.extent.right() - member.extent.left()));
        List<Cluster> clusters = new ArrayList<>();
        for (Member member : members) {
            Table.Column extent = member.extent;
            List<Cluster> touched = clusters.stream()
                    .filter(cluster -> cluster.extent.overlaps(member.extent))
                    .toList();
            BitSet rows = new BitSet();
            rows.set(member.row());
            boolean spans = false;
            for (Cluster cluster : touched) {
                spans |= cluster.rows().intersects(rows);
                rows.or(cluster.rows());
                extent = extent.union(cluster.extent);
            }
            if (!spans && clusters.size() <= 4 * Grid.MAX_COLUMNS) {
                clusters.removeAll(touched);
                clusters.add(new Cluster(extent, rows));
            }
        }
        return new ArrayList<>(clusters.stream()
                .map(Cluster::extent)
                .sorted(comparingDouble(Table.Column::left))
                .toList());
    }

    /** A header cell over no column, between columns that have their own headers, heads a column without values. */
    private static void addHeaderOnlyColumns(CellRow header, List<Table.Column> columns) {
        if (isOneForEach(header, columns)) {
            return;
        }
        for (Cell cell : header.cells()) {
            int next = nextColumn(cell, columns);
            boolean overNone = columns.stream().noneMatch(column -> column.overlaps(cell.extent()));
            if (overNone && !isFree(next - 1, header, columns) && !isFree(next, header, columns)) {
                columns.add(next, cell.extent());
            }
        }
    }

    private static boolean placeHeader(CellRow header, List<Table.Column> columns, boolean headsGroups) {
        boolean oneForEach = isOneForEach(header, columns);
        for (int i = 0; i < header.cells().size(); i++) {
            Cell cell = header.cells().get(i);
            if (oneForEach) {
                cell.column = i;
                cell.columnSpan = 1;
            } else if (!placeByOverlap(cell, columns) && !placeInGap(cell, header, columns, headsGroups)) {
                return false;
            }
        }
        return !hasCollision(header);
    }

    private static boolean placeInGap(Cell cell, CellRow header, List<Table.Column> columns, boolean headsGroups) {
        int next = nextColumn(cell, columns);
        boolean before = isFree(next - 1, header, columns);
        boolean after = isFree(next, header, columns);
        cell.column = before ? next - 1 : next;
        cell.columnSpan = before && after ? 2 : 1;
        return before != after || (before && headsGroups);
    }

    /** Returns whether there are as many cells as columns, and each lies between the neighbours of its own. */
    private static boolean isOneForEach(CellRow header, List<Table.Column> columns) {
        if (header.cells().size() != columns.size()) {
            return false;
        }
        for (int i = 0; i < columns.size(); i++) {
            float center = header.cells().get(i).center();
            if ((i > 0 && center < columns.get(i - 1).right())
                    || (i + 1 < columns.size() && center > columns.get(i + 1).left())) {
                return false;
            }
        }
        return true;
    }

    /**
     * Returns whether a column has no header and never a value beside its neighbour's. The two may then be one column
     * whose cells are aligned in two ways.
     */
    private static boolean hasSplitColumn(List<CellRow> header, List<CellRow> body, int columns) {
        for (int right = 1; right < columns; right++) {
            int column = right;
            boolean headed = header.stream().anyMatch(row -> row.cellIn(column) != null)
                    && (column == 1 || header.stream().anyMatch(row -> row.cellIn(column - 1) != null));
            if (!headed
                    && body.stream().noneMatch(row -> row.cellIn(column) != null && row.cellIn(column - 1) != null)) {
                return true;
            }
        }
        return false;
    }

    private static boolean placeByOverlap(Cell cell, List<Table.Column> columns) {
        cell.columnSpan = 0;
        for (int i = columns.size() - 1; i >= 0; i--) {
            if (columns.get(i).overlaps(cell.extent())) {
                cell.column = i;
                cell.columnSpan++;
            }
        }
        return cell.columnSpan > 0;
    }

    private static boolean hasCollision(CellRow row) {
        int free = 0;
        for (Cell cell : row.cells()) {
            if (cell.column < free) {
                return true;
            }
            free = cell.column + cell.columnSpan;
        }
        return false;
    }

    /** Returns whether the column exists and no cell of the row stands over it. */
    private static boolean isFree(int index, CellRow row, List<Table.Column> columns) {
        return index >= 0
                && index < columns.size()
                && row.cells().stream().noneMatch(cell -> columns.get(index).overlaps(cell.extent()));
    }

    private static int nextColumn(Cell cell, List<Table.Column> columns) {
        return (int)
                columns.stream().filter(column -> column.left() < cell.left).count();
    }
}

package dev.webctx.pdf.internal.table;

/**
 * A table cell of the structure tree.
 *
 * @param table the table's number in the document, from one
 * @param column where the cell would start if no cell before it were missing; browsers leave empty cells out
 * @param rowComplete whether the cells of its row fill all of the table's columns, so that {@code column} is right
 */
public record CellTag(
        int table,
        int tableColumns,
        int row,
        int column,
        int rowSpan,
        int columnSpan,
        boolean header,
        boolean rowComplete) {}

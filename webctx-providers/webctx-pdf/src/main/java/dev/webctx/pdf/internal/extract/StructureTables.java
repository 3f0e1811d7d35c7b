package dev.webctx.pdf.internal.extract;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.webctx.pdf.internal.table.CellTag;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.jspecify.annotations.Nullable;

/** Reads the tables of a tagged PDF's structure tree, and tells which cell each piece of marked content lies in. */
final class StructureTables {
    /** PDFBox keeps each element in memory. Tables beyond this many elements are found by their lines and alignment. */
    private static final int MAX_ELEMENTS = 100_000;

    private static final int MAX_DEPTH = 100;
    private static final int MAX_COLUMNS = 64;
    private static final Pattern LAYOUT_CONTENT = Pattern.compile("Table|H[1-6]?");
    private static final COSName ROW_SPAN = COSName.getPDFName("RowSpan");
    private static final COSName COLUMN_SPAN = COSName.getPDFName("ColSpan");
    private static final COSName FORM_STREAM = COSName.getPDFName("Stm");

    private record Content(COSDictionary page, int id) {}

    private record ParsedCell(boolean header, int rowSpan, int columnSpan, List<Content> contents) {}

    private static final class ParsedTable {
        final List<List<ParsedCell>> rows = new ArrayList<>();
        boolean isLayout;
    }

    private final COSDictionary roles;
    private final ExtractionBudget budget;
    private final Set<COSDictionary> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final IdentityHashMap<COSDictionary, Map<Integer, CellTag>> tagsByPage = new IdentityHashMap<>();
    private int tables;

    private StructureTables(COSDictionary root, ExtractionBudget budget) {
        this.roles = requireNonNullElse(root.getCOSDictionary(COSName.ROLE_MAP), new COSDictionary());
        this.budget = budget;
    }

    /** Returns the cells of each page's dictionary, by the ids of their marked content. */
    static Map<COSDictionary, Map<Integer, CellTag>> read(PDDocument document, ExtractionBudget budget) {
        COSDictionary root = document.getDocumentCatalog().getCOSObject().getCOSDictionary(COSName.STRUCT_TREE_ROOT);
        if (root == null) {
            return Map.of();
        }
        StructureTables reader = new StructureTables(root, budget);
        reader.visit(root, new Position(null, null, null, 0));
        return reader.tagsByPage;
    }

    /** What an element inherits from those around it. */
    private record Position(
            @Nullable COSDictionary page,
            @Nullable ParsedTable table,
            @Nullable ParsedCell cell,
            int depth) {}

    private void visit(@Nullable COSBase node, Position at) {
        if (at.depth() > MAX_DEPTH || seen.size() >= MAX_ELEMENTS) {
            return;
        }
        if (node instanceof COSArray children) {
            Position inside = new Position(at.page(), at.table(), at.cell(), at.depth() + 1);
            for (int i = 0; i < children.size() && seen.size() < MAX_ELEMENTS; i++) {
                // Only structure elements nest, and those are visited once.
                visit(children.getObject(i) instanceof COSArray ? null : children.getObject(i), inside);
            }
        } else if (node instanceof COSInteger id && at.cell() != null && at.page() != null) {
            at.cell().contents().add(new Content(at.page(), id.intValue()));
        } else if (node instanceof COSDictionary element && seen.add(element)) {
            budget.checkTime();
            visitElement(element, at);
        }
    }

    private void visitElement(COSDictionary element, Position at) {
        COSDictionary ownPage = element.getCOSDictionary(COSName.PG);
        String role = roleOf(element);
        ParsedTable table = at.table();
        ParsedCell cell = at.cell();
        if (table != null && LAYOUT_CONTENT.matcher(role).matches()) {
            table.isLayout = true;
        }
        if (role.equals("Table")) {
            table = new ParsedTable();
            cell = null;
        } else if (table != null && role.equals("TR")) {
            table.rows.add(new ArrayList<>());
        } else if (table != null && !table.rows.isEmpty() && (role.equals("TD") || role.equals("TH"))) {
            cell = new ParsedCell(
                    role.equals("TH"), span(element, ROW_SPAN), span(element, COLUMN_SPAN), new ArrayList<>());
            table.rows.get(table.rows.size() - 1).add(cell);
        }
        visit(childrenOf(element), new Position(ownPage != null ? ownPage : at.page(), table, cell, at.depth() + 1));
        if (table != null && role.equals("Table") && !table.isLayout && seen.size() < MAX_ELEMENTS) {
            addTags(table.rows);
        }
    }

    /** A reference to marked content has its id in place of children. Ids within a form's own stream are not the page's. */
    private static @Nullable COSBase childrenOf(COSDictionary element) {
        return element.containsKey(FORM_STREAM) ? null : element.getDictionaryObject(COSName.K, COSName.MCID);
    }

    /** Numbers the columns as HTML does, and records each cell under its contents. */
    private void addTags(List<List<ParsedCell>> rows) {
        IdentityHashMap<ParsedCell, Integer> columns = new IdentityHashMap<>();
        int[] filled = new int[rows.size()];
        int[] spanEnds = new int[MAX_COLUMNS];
        int width = 0;
        for (int row = 0; row < rows.size(); row++) {
            int column = 0;
            for (ParsedCell cell : rows.get(row)) {
                while (column < MAX_COLUMNS && spanEnds[column] > row) {
                    column++;
                }
                if (column + cell.columnSpan() > MAX_COLUMNS) {
                    return;
                }
                columns.put(cell, column);
                Arrays.fill(spanEnds, column, column + cell.columnSpan(), row + cell.rowSpan());
                column += cell.columnSpan();
            }
            width = Math.max(width, column);
            int current = row;
            filled[row] =
                    (int) Arrays.stream(spanEnds).filter(end -> end > current).count();
        }
        if (width < 2 || rows.size() < 2) {
            return;
        }
        tables++;
        for (int row = 0; row < rows.size(); row++) {
            for (ParsedCell cell : rows.get(row)) {
                CellTag tag = new CellTag(
                        tables,
                        width,
                        row,
                        requireNonNull(columns.get(cell)),
                        cell.rowSpan(),
                        cell.columnSpan(),
                        cell.header(),
                        filled[row] == width);
                cell.contents()
                        .forEach(content -> tagsByPage
                                .computeIfAbsent(content.page(), unused -> new HashMap<>())
                                .put(content.id(), tag));
            }
        }
    }

    private String roleOf(COSDictionary element) {
        String type = requireNonNullElse(element.getNameAsString(COSName.S), "");
        return requireNonNullElse(roles.getNameAsString(type), type);
    }

    /** Attributes are one dictionary, or an array of several. */
    private static int span(COSDictionary cell, COSName key) {
        int span = 1;
        COSBase attributes = cell.getDictionaryObject(COSName.A);
        int count = attributes instanceof COSArray several ? several.size() : 1;
        for (int i = 0; i < count; i++) {
            if ((attributes instanceof COSArray several ? several.getObject(i) : attributes)
                    instanceof COSDictionary owner) {
                span = Math.max(span, owner.getInt(key, 1));
            }
        }
        return Math.min(span, MAX_ELEMENTS);
    }
}

package dev.webctx.pdf;

import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;

/**
 * Draws a table into a {@link TestPdf}, cell by cell. A row is written as {@code a|b|c}, with {@code /} where a cell
 * wraps. Every character is five points wide.
 */
final class TestTable {
    private static final float CHARACTER = 5;
    private static final float PADDING = 2;

    /** What shows the table's structure, besides the places of its text. */
    enum Style {
        BORDERLESS,
        STROKED_GRID,
        FILLED_GRID,
        TAGGED,
        /** As browsers write it. */
        TAGGED_WITHOUT_EMPTY_CELLS
    }

    private final TestPdf pdf;
    private final Style style;
    private final float[] edges;
    private final COSArray taggedRows = new COSArray();
    private String alignments = "";
    private float top = 100;
    private int contentIds;

    /** Takes the widths of the columns, in characters. */
    TestTable(TestPdf pdf, Style style, int... widths) {
        this.pdf = pdf.font("Narrow", 10);
        this.style = style;
        this.edges = new float[widths.length + 1];
        edges[0] = 72;
        for (int i = 0; i < widths.length; i++) {
            edges[i + 1] = edges[i] + widths[i] * CHARACTER + 2 * PADDING;
        }
        if (isTagged()) {
            COSDictionary root = new COSDictionary();
            root.setItem(COSName.K, element("Table", taggedRows));
            pdf.document.getDocumentCatalog().getCOSObject().setItem(COSName.STRUCT_TREE_ROOT, root);
        }
    }

    /** Returns the markdown of rows, the first of which is the header. */
    static String markdown(List<String> rows) {
        List<String> lines = new ArrayList<>();
        for (String row : rows) {
            lines.add(("| " + row.replace("/", " ").replace("|", " | ") + " |").replaceAll(" +", " "));
        }
        lines.add(1, "|" + " --- |".repeat(rows.get(0).split("\\|", -1).length));
        return String.join("\n", lines);
    }

    /** Aligns the rows from now on, with {@code l} or {@code r} for each column. */
    TestTable align(String letters) {
        alignments = letters;
        return this;
    }

    TestTable at(float y) {
        top = y;
        return this;
    }

    TestTable header(String row) {
        return row(row, "TH");
    }

    /** Draws a header again without tags, as word processors do on later pages. */
    TestTable repeatedHeader(String row) {
        return row(row, "");
    }

    TestTable rows(List<String> rows) {
        rows.forEach(row -> row(row, "TD"));
        return this;
    }

    private TestTable row(String row, String role) {
        String[] cells = row.split("\\|", -1);
        boolean tagged = isTagged() && !role.isEmpty();
        COSArray taggedCells = new COSArray();
        int height = 1;
        for (int column = 0; column < cells.length; column++) {
            String[] lines = cells[column].split("/");
            height = Math.max(height, lines.length);
            if (tagged && (style == Style.TAGGED || !cells[column].isEmpty())) {
                COSDictionary cell = element(role, new COSArray(List.of(COSInteger.get(contentIds))));
                cell.setItem(COSName.PG, pdf.document.getPage(pdf.document.getNumberOfPages() - 1));
                taggedCells.add(cell);
            }
            pdf.draw(tagged ? "/P <</MCID " + contentIds++ + ">> BDC" : "/Artifact BMC");
            for (int i = 0; i < lines.length; i++) {
                float x = alignments.startsWith("r", column)
                        ? edges[column + 1] - PADDING - lines[i].length() * CHARACTER
                        : edges[column] + PADDING;
                pdf.lines(x, top + 12 + i * TestPdf.LEADING, lines[i]);
            }
            pdf.draw("EMC");
        }
        if (tagged) {
            taggedRows.add(element("TR", taggedCells));
        }
        drawBorders(height * TestPdf.LEADING + 6);
        return this;
    }

    private void drawBorders(float height) {
        float y = 792 - top - height;
        for (int i = 0; i + 1 < edges.length; i++) {
            float width = edges[i + 1] - edges[i];
            if (style == Style.STROKED_GRID) {
                pdf.draw(edges[i] + " " + y + " " + width + " " + height + " re S");
            } else if (style == Style.FILLED_GRID) {
                pdf.draw(edges[i] + " " + y + " " + width + " 0.5 re " + edges[i] + " " + (y + height) + " " + width
                        + " 0.5 re f");
                pdf.draw(edges[i] + " " + y + " 0.5 " + height + " re " + edges[i + 1] + " " + y + " 0.5 " + height
                        + " re f");
            }
        }
        top += height;
    }

    private boolean isTagged() {
        return style == Style.TAGGED || style == Style.TAGGED_WITHOUT_EMPTY_CELLS;
    }

    static COSDictionary element(String role, COSArray children) {
        COSDictionary element = new COSDictionary();
        element.setName(COSName.S, role);
        element.setItem(COSName.K, children);
        return element;
    }
}

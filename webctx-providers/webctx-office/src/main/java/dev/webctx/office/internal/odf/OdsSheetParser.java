package dev.webctx.office.internal.odf;

import dev.webctx.office.internal.container.XmlCursor;
import dev.webctx.office.internal.container.XmlElement;
import dev.webctx.office.internal.content.OfficeBlock;
import dev.webctx.office.internal.content.OfficePage;
import dev.webctx.office.internal.content.Omission;
import dev.webctx.office.internal.sheet.Sheet;
import java.util.ArrayList;
import java.util.List;

/** Reads one sheet. Its cells hold the text that they show, and rows, columns and cells are repeated by a count. */
final class OdsSheetParser {
    private final XmlCursor xml;
    private final OdfContent content;
    private final Sheet sheet;
    private int row;
    private int definedColumns;

    private OdsSheetParser(XmlCursor xml, OdfContent content, Sheet sheet) {
        this.xml = xml;
        this.content = content;
        this.sheet = sheet;
    }

    /** Reads the current element, if it is a sheet that is shown. */
    static void parse(XmlCursor xml, OdfStyles styles, OdfContent content, OdfMargins margins, OfficePage page) {
        XmlElement table = xml.tag();
        if (styles.property("table", table, "display").equals("false")) {
            page.omit(Omission.HIDDEN_SHEETS);
        } else if (table.is("table")) {
            Sheet.read(page, table.attribute("name"), sheet -> new OdsSheetParser(xml, content, sheet).readChildren());
            margins.addSheet(table);
        }
    }

    private void readChildren() {
        for (int depth = xml.depth(); xml.nextChild(depth); ) {
            switch (xml.name()) {
                case "table-row" -> readRow(xml.element());
                case "table-column" -> {
                    int first = definedColumns;
                    definedColumns += repeats(xml.tag(), "number-columns-repeated");
                    if (isHidden(xml.tag())) {
                        sheet.hideColumns(first, definedColumns - 1);
                    }
                }
                case "shapes" -> sheet.floating(content.blocks(xml.element()));
                default -> readChildren();
            }
        }
    }

    private void readRow(XmlElement source) {
        int end = row + repeats(source, "number-rows-repeated");
        boolean hasText = true;
        for (int copy = row; copy < end && hasText; copy++) {
            if (isHidden(source)) {
                sheet.hideRow(copy);
            }
            hasText = readCells(source, copy) && !isHidden(source);
        }
        row = end;
    }

    /** Returns whether the row has any text. */
    private boolean readCells(XmlElement source, int at) {
        boolean hasText = false;
        int column = 0;
        for (XmlElement cell : source.children()) {
            int end = column + (cell.name().endsWith("table-cell") ? repeats(cell, "number-columns-repeated") : 0);
            String text = cell.is("table-cell") ? readCell(cell, at, column) : "";
            for (int copy = column; copy < end && !text.isBlank(); copy++) {
                sheet.cell(at, copy, text);
                hasText = true;
            }
            column = end;
        }
        return hasText;
    }

    private String readCell(XmlElement cell, int at, int column) {
        List<String> lines = new ArrayList<>(1);
        for (XmlElement child : cell.children()) {
            switch (child.name()) {
                case "p", "h" -> lines.add(isPlain(child) ? child.text() : OfficeBlock.text(content.blocksOf(child)));
                case "annotation" -> sheet.comment(at, column, OfficeBlock.text(content.blocks(child)));
                default -> sheet.floating(content.blocksOf(child));
            }
        }
        Sheet.Range range = new Sheet.Range(at, column, at + cell.number("number-rows-spanned", 1) - 1, column);
        sheet.merge(range);
        sheet.link(range, OdfContent.target(cell.child("p").find("a")));
        if (lines.isEmpty()) {
            return OdfContent.value(cell);
        }
        return lines.size() == 1 ? lines.get(0) : String.join("\n", lines);
    }

    private static boolean isPlain(XmlElement paragraph) {
        return paragraph.children().size() == 1 && paragraph.children().get(0).is(XmlElement.TEXT);
    }

    private static boolean isHidden(XmlElement line) {
        return !line.attribute("visibility", "visible").equals("visible");
    }

    private static int repeats(XmlElement element, String attribute) {
        return Math.max(1, element.number(attribute, 1));
    }
}

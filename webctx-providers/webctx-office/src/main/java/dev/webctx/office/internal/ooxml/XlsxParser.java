package dev.webctx.office.internal.ooxml;

import dev.webctx.office.internal.container.XmlCursor;
import dev.webctx.office.internal.container.XmlElement;
import dev.webctx.office.internal.content.OfficePage;
import dev.webctx.office.internal.content.Omission;
import dev.webctx.office.internal.sheet.CellNames;
import dev.webctx.office.internal.sheet.NumberFormats;
import dev.webctx.office.internal.sheet.Sheet;
import dev.webctx.office.internal.sheet.SheetMargins;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a workbook's visible sheets, a cell at a time. A formula gives the value that was saved with it. */
final class XlsxParser {
    private static final Pattern LINK_FORMULA = Pattern.compile("HYPERLINK\\(\"([^\"]++)\"[,)]");

    private final Part workbook;
    private final OfficePage page;
    private final NumberFormats formats = new NumberFormats();

    private final SharedStrings strings;

    XlsxParser(Part workbook) {
        this.workbook = workbook;
        this.page = workbook.page();
        XmlElement styles = workbook.byType("styles").tree();
        for (XmlElement format : styles.child("numFmts").children("numFmt")) {
            formats.define(format.number("numFmtId", 0), format.attribute("formatCode"));
        }
        styles.child("cellXfs").children("xf").forEach(style -> formats.addStyle(style.number("numFmtId", 0)));
        strings = new SharedStrings(workbook.byType("sharedStrings"));
    }

    void parse(XmlElement root) {
        formats.countDaysFrom1904(root.child("workbookPr").flag("date1904", false));
        for (XmlElement entry : root.child("sheets").children("sheet")) {
            if (entry.attribute("state", "visible").equals("visible")) {
                Part part = workbook.byId(entry.attribute("r:id"));
                Sheet.read(page, SharedStrings.unescape(entry.attribute("name")), sheet -> read(part, sheet));
            } else {
                page.omit(Omission.HIDDEN_SHEETS);
            }
        }
    }

    private void read(Part part, Sheet sheet) {
        part.walk(xml -> readChildren(xml, part, sheet));
        for (XmlElement comment : part.byType("comments").tree().findAll("comment")) {
            Sheet.Range cell = CellNames.range(comment.attribute("ref"));
            // A thread of comments leaves its text here too, after a notice for older programs.
            String text = SharedStrings.text(comment.child("text"))
                    .replaceFirst("(?s)^\\[Threaded comment].*?linkid=\\d+\\s*", "");
            sheet.comment(cell.firstRow(), cell.firstColumn(), text);
        }
    }

    private void readChildren(XmlCursor xml, Part part, Sheet sheet) {
        for (int depth = xml.depth(); xml.nextChild(depth); ) {
            XmlElement tag = xml.tag();
            switch (tag.name()) {
                case "cols", "mergeCells", "hyperlinks" -> readChildren(xml, part, sheet);
                case "col" -> {
                    if (isHidden(tag, "width")) {
                        sheet.hideColumns(tag.number("min", 0) - 1, tag.number("max", 0) - 1);
                    }
                }
                case "sheetData" -> readRows(xml, sheet);
                case "mergeCell" -> sheet.merge(CellNames.range(tag.attribute("ref")));
                case "hyperlink" ->
                    sheet.link(CellNames.range(tag.attribute("ref")), part.link(tag, tag.attribute("location")));
                case "drawing" -> {
                    Part drawing = part.byId(tag.attribute("r:id"));
                    sheet.floating(new Shapes(drawing, new DrawingText(drawing)::blocks).blocks(drawing.tree()));
                }
                case "headerFooter" -> readMargins(xml.element());
                case "oleObjects" -> page.omit(Omission.EMBEDDED_OBJECTS);
                default -> {}
            }
        }
    }

    /** A sheet keeps the texts for its first and its even pages also while these are turned off. */
    private void readMargins(XmlElement margins) {
        for (XmlElement margin : margins.children()) {
            if (margin.name().startsWith("odd")
                    || (margin.name().startsWith("even") && margins.flag("differentOddEven", false))
                    || (margin.name().startsWith("first") && margins.flag("differentFirst", false))) {
                SheetMargins.add(SharedStrings.unescape(margin.text()), page);
            }
        }
    }

    /** A row or a cell that does not name its place follows the one before. */
    private void readRows(XmlCursor xml, Sheet sheet) {
        int row = -1;
        for (int rows = xml.depth(); xml.nextChild(rows); ) {
            XmlElement tag = xml.tag();
            row = tag.number("r", row + 2) - 1;
            if (isHidden(tag, "ht")) {
                sheet.hideRow(row);
            }
            int column = -1;
            while (xml.nextChild(rows + 1)) {
                XmlElement cell = xml.element();
                String name = cell.attribute("r");
                column = name.isEmpty() ? column + 1 : CellNames.column(name);
                String code = formats.codeOfStyle(cell.number("s", 0));
                sheet.cell(row, column, shown(cell, code), code);
                String formula = cell.child("f").text();
                Matcher link = formula.startsWith("HYPERLINK") ? LINK_FORMULA.matcher(formula) : null;
                if (link != null && link.lookingAt()) {
                    sheet.link(new Sheet.Range(row, column, row, column), link.group(1));
                }
            }
        }
    }

    private String shown(XmlElement cell, String code) {
        String type = cell.attribute("t");
        String value = cell.child("v").text();
        if (value.isEmpty()) {
            if (cell.child("f").exists() && !type.equals("str")) {
                page.omit(Omission.UNCALCULATED_FORMULAS);
            }
            return SharedStrings.text(cell.child("is"));
        }
        return switch (type) {
            case "s" -> strings.get(Integer.parseInt(value.strip()));
            case "str", "e", "inlineStr" -> SharedStrings.unescape(value);
            case "b" -> value.equals("0") || value.equals("false") ? "FALSE" : "TRUE";
            case "d" -> formats.formatIsoDate(value, code);
            default -> formats.format(value, code);
        };
    }

    private static boolean isHidden(XmlElement line, String size) {
        return line.flag("hidden", false) || line.attribute(size).equals("0");
    }
}

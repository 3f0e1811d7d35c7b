package dev.webctx.office.internal.ooxml;

import dev.webctx.office.internal.container.XmlElement;
import dev.webctx.office.internal.content.OfficeBlock;
import dev.webctx.office.internal.content.Omission;
import dev.webctx.office.internal.content.Role;
import dev.webctx.office.internal.content.Symbols;
import dev.webctx.office.internal.content.TableBuilder;
import dev.webctx.office.internal.content.TextFlow;
import dev.webctx.office.internal.content.TextFormat;
import dev.webctx.office.internal.html.Equations;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Reads the paragraphs and tables of one part of a Word document, with its tracked changes accepted.
 *
 * @param notes by the name of the element that refers to one, followed by its id
 */
record DocxContent(Part part, DocxStyles styles, Map<String, List<OfficeBlock>> notes) {

    List<OfficeBlock> blocks(XmlElement container) {
        return TextFlow.collect(part.page(), flow -> container.children().forEach(child -> write(child, flow)));
    }

    void write(XmlElement block, TextFlow flow) {
        switch (block.name()) {
            case "p" -> writeParagraph(block, flow);
            case "tbl" -> flow.blocks(table(block.children().stream()));
            case "oMathPara", "oMath" -> {
                writeInline(block, TextFormat.PLAIN, flow);
                flow.endParagraph(Role.BODY);
            }
            case "del", "moveFrom" -> {}
            default -> block.children().forEach(child -> write(child, flow));
        }
    }

    /** Takes the children of a table, which are rows or anything that may hold rows. */
    List<OfficeBlock> table(Stream<XmlElement> children) {
        TableBuilder table = new TableBuilder();
        children.flatMap(child -> child.selfOrAll("tr")).forEach(row -> addRow(row, table));
        return table.build();
    }

    private void addRow(XmlElement row, TableBuilder table) {
        XmlElement rowProperties = row.child("trPr");
        if (DocxStyles.isOn(rowProperties.child("hidden"))) {
            part.page().omit(Omission.HIDDEN_ROWS);
        } else if (!rowProperties.child("del").exists()) {
            addCells(row, rowProperties.child("gridBefore").number("val", 0), table);
        }
    }

    private void addCells(XmlElement row, int firstColumn, TableBuilder table) {
        int column = firstColumn;
        for (XmlElement cell : row.findAll("tc")) {
            XmlElement properties = cell.child("tcPr");
            int end = column + Math.max(1, properties.child("gridSpan").number("val", 1));
            if (properties.child("vMerge").exists()
                    && !properties.value("vMerge").equals("restart")) {
                table.continuation(column, end);
            } else {
                table.cell(column, end, 1, blocks(cell));
            }
            column = end;
        }
        table.endRow();
    }

    private void writeParagraph(XmlElement paragraph, TextFlow flow) {
        XmlElement properties = paragraph.child("pPr");
        TextFormat format = styles.formatOfParagraph(properties);
        writeChildren(paragraph, format, flow);
        XmlElement mark = properties.child("rPr");
        // Without its mark, a paragraph runs on into the next. So does a large initial, which is one of its own.
        boolean runsOn = mark.child("del").exists()
                || mark.child("moveFrom").exists()
                || !properties.child("framePr").attribute("dropCap", "none").equals("none")
                || (!styles.formatOfRun(mark, format).isShown() && !flow.hasContent());
        if (!runsOn) {
            flow.endParagraph(styles.nextRole(properties));
        }
    }

    private void writeChildren(XmlElement parent, TextFormat format, TextFlow flow) {
        for (XmlElement child : parent.children()) {
            writeInline(child, format, flow);
        }
    }

    private void writeInline(XmlElement element, TextFormat format, TextFlow flow) {
        switch (element.name()) {
            case "r" -> writeChildren(element, styles.formatOfRun(element.child("rPr"), format), flow);
            case "t", "instrText" -> flow.text(element.text(), format);
            case "tab", "ptab" -> flow.text("\t", format);
            case "br", "cr" -> flow.text("\n", format);
            case "noBreakHyphen" -> flow.text("-", format);
            case "sym", "symEx" -> flow.text(symbol(element), format);
            case "hyperlink" ->
                writeChildren(element, format.linkedTo(part.link(element, element.attribute("anchor"))), flow);
            case "fldChar" -> writeFieldMark(element, format, flow);
            case "fldSimple" -> {
                flow.beginField();
                flow.text(element.attribute("instr"), format);
                flow.beginFieldResult();
                writeChildren(element, format, flow);
                flow.endField();
            }
            case "footnoteReference", "endnoteReference", "oMath", "drawing", "pict", "object" -> {
                if (format.isShown()) {
                    writeObject(element, flow);
                } else {
                    part.page().omit(Omission.HIDDEN_TEXT);
                }
            }
            case "del", "moveFrom", "pPr", "rPr", "sdtPr", "rt" -> {}
            default -> writeChildren(element, format, flow);
        }
    }

    private void writeObject(XmlElement element, TextFlow flow) {
        switch (element.name()) {
            case "footnoteReference", "endnoteReference" ->
                flow.note(notes.getOrDefault(element.name() + element.attribute("id"), List.of()));
            case "oMath" -> flow.formula(Equations.ofOfficeMath(element, part.page()));
            default -> new Shapes(part, this::blocks).write(element, flow);
        }
    }

    /** The values of a form's older fields stand in their first mark. */
    private static void writeFieldMark(XmlElement mark, TextFormat format, TextFlow flow) {
        switch (mark.attribute("fldCharType")) {
            case "begin" -> {
                XmlElement box = mark.find("checkBox");
                if (box.exists()) {
                    flow.checkBox(
                            DocxStyles.isOn(box.child(box.child("checked").exists() ? "checked" : "default")), format);
                }
                List<XmlElement> choices = mark.findAll("listEntry");
                int chosen = mark.find("result").number("val", 0);
                if (chosen >= 0 && chosen < choices.size()) {
                    flow.text(choices.get(chosen).attribute("val"), format);
                }
                flow.beginField();
            }
            case "separate" -> flow.beginFieldResult();
            default -> flow.endField();
        }
    }

    private static String symbol(XmlElement symbol) {
        String code = symbol.attribute("char");
        return code.matches("\\p{XDigit}{1,7}") ? Symbols.of(symbol.attribute("font"), Integer.parseInt(code, 16)) : "";
    }
}

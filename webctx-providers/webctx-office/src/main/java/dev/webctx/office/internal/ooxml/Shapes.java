package dev.webctx.office.internal.ooxml;

import dev.webctx.office.internal.container.XmlElement;
import dev.webctx.office.internal.content.OfficeBlock;
import dev.webctx.office.internal.content.Omission;
import dev.webctx.office.internal.content.TableBuilder;
import dev.webctx.office.internal.content.TextFlow;
import java.util.List;
import java.util.function.Function;

/**
 * Finds what a person reads in a drawing: text boxes, tables, charts, diagrams, and the descriptions of pictures.
 *
 * @param textOfShape is given each {@code sp} and each of Word's text boxes, and returns its content
 */
record Shapes(Part part, Function<XmlElement, List<OfficeBlock>> textOfShape) {

    List<OfficeBlock> blocks(XmlElement drawing) {
        return TextFlow.collect(part.page(), flow -> write(drawing, flow));
    }

    void write(XmlElement element, TextFlow flow) {
        if (isHidden(element)) {
            part.page().omit(Omission.HIDDEN_SHAPES);
            return;
        }
        switch (element.name()) {
            case "sp", "txbxContent" -> flow.floating(textOfShape.apply(element));
            case "tbl" -> flow.floating(table(element));
            case "chart" -> Charts.write(part.byId(element.attribute("r:id")), flow);
            case "relIds" -> flow.floating(Diagrams.blocks(part.byId(element.attribute("r:dm"))));
            case "textpath" -> flow.floating(OfficeBlock.of(element.attribute("string")));
            case "oleObj", "OLEObject" -> part.page().omit(Omission.EMBEDDED_OBJECTS);
            case "pic" -> flow.picture(element.find("cNvPr").attribute("descr"));
            case "inline", "anchor" -> {
                // Word describes a picture in its frame, and only sometimes in the picture too.
                XmlElement picture =
                        element.child("graphic").child("graphicData").child("pic");
                if (picture.exists()) {
                    flow.picture(element.child("docPr").attribute("descr"));
                } else {
                    write(element.child("graphic"), flow);
                }
            }
            default -> element.children().forEach(child -> write(child, flow));
        }
    }

    private static boolean isHidden(XmlElement shape) {
        for (XmlElement child : shape.children()) {
            XmlElement properties = child.name().startsWith("nv") ? child.child("cNvPr") : child;
            if ((properties.is("cNvPr") || properties.is("docPr")) && properties.flag("hidden", false)) {
                return true;
            }
        }
        return shape.attribute("style").contains("visibility:hidden");
    }

    private List<OfficeBlock> table(XmlElement source) {
        TableBuilder table = new TableBuilder();
        DrawingText text = new DrawingText(part);
        for (XmlElement row : source.children("tr")) {
            int column = 0;
            for (XmlElement cell : row.children("tc")) {
                if (!cell.flag("hMerge", false) && !cell.flag("vMerge", false)) {
                    table.cell(column, cell.number("rowSpan", 1), text.blocks(cell));
                }
                column++;
            }
            table.endRow();
        }
        return table.build();
    }
}

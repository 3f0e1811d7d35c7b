package dev.webctx.office.internal.ooxml;

import dev.webctx.kit.text.TextDecoder;
import dev.webctx.office.internal.container.XmlCursor;
import dev.webctx.office.internal.container.XmlElement;
import dev.webctx.office.internal.content.OfficeBlock;
import dev.webctx.office.internal.content.OfficePage;
import dev.webctx.office.internal.content.Omission;
import dev.webctx.office.internal.content.Role;
import dev.webctx.office.internal.content.TextFlow;
import dev.webctx.office.internal.html.HtmlParts;
import dev.webctx.office.internal.html.MhtmlParser;
import dev.webctx.office.internal.rtf.RtfParser;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads a Word document: its body a paragraph or a row at a time, and the parts around it. */
final class DocxParser {
    private final Part document;
    private final OfficePage page;
    private final DocxStyles styles;

    DocxParser(Part document) {
        this.document = document;
        this.page = document.page();
        this.styles = new DocxStyles(
                document.byType("styles").tree(), document.byType("numbering").tree());
    }

    void parse(XmlCursor xml) {
        Map<String, List<OfficeBlock>> notes = new HashMap<>();
        for (String kind : List.of("footnote", "endnote")) {
            Part part = document.byType(kind + "s");
            for (XmlElement note : part.tree().children(kind)) {
                notes.put(kind + "Reference" + note.attribute("id"), blocks(part, note));
            }
        }
        TextFlow flow = new TextFlow(page, page::add);
        readChildren(xml, new DocxContent(document, styles, notes), flow);
        flow.endParagraph(Role.BODY);
        Part comments = document.byType("comments");
        for (XmlElement comment : comments.tree().children("comment")) {
            page.addComment("", OfficeBlock.text(blocks(comments, comment)));
        }
        for (String kind : List.of("header", "footer")) {
            document.allOfType(kind).forEach(margin -> page.addMargin(blocks(margin, margin.tree())));
        }
    }

    /** Reads a note, comment, header or footer, none of which has notes of its own. */
    private List<OfficeBlock> blocks(Part part, XmlElement container) {
        return new DocxContent(part, styles, Map.of()).blocks(container);
    }

    private void readChildren(XmlCursor xml, DocxContent content, TextFlow flow) {
        for (int depth = xml.depth(); xml.nextChild(depth); ) {
            switch (xml.name()) {
                case "body", "sdt", "sdtContent" -> readChildren(xml, content, flow);
                case "tbl" -> flow.blocks(content.table(xml.children()));
                case "altChunk" -> readImported(document.byId(xml.tag().attribute("r:id")));
                default -> content.write(xml.element(), flow);
            }
        }
    }

    /** Many programs that export to Word only wrap their HTML, which Word converts when it opens the file. */
    private void readImported(Part chunk) {
        String name = chunk.name().toLowerCase(Locale.ROOT);
        if (name.contains(".mht")) {
            MhtmlParser.parse(chunk.bytes(), page);
        } else if (name.contains("htm")) {
            HtmlParts.add(TextDecoder.decode(chunk.bytes(), "text/html"), page);
        } else if (name.endsWith(".rtf")) {
            RtfParser.parse(chunk.bytes(), page);
        } else {
            page.omit(Omission.EMBEDDED_OBJECTS);
        }
    }
}

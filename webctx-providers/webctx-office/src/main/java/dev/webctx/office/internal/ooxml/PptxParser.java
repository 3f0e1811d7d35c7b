package dev.webctx.office.internal.ooxml;

import dev.webctx.office.internal.container.OfficeFailures;
import dev.webctx.office.internal.container.XmlElement;
import dev.webctx.office.internal.content.OfficeBlock;
import dev.webctx.office.internal.content.OfficePage;
import dev.webctx.office.internal.content.Omission;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a presentation's slides in the order of the show, with their speaker notes. */
final class PptxParser {
    private final OfficePage page;
    /** The list styles that a placeholder inherits, by its layout, type and index. */
    private final Map<List<String>, List<XmlElement>> listStyles = new HashMap<>();

    private final Map<String, XmlElement> masters = new HashMap<>();

    PptxParser(OfficePage page) {
        this.page = page;
    }

    void parse(Part presentation, XmlElement root) {
        int number = 0;
        for (XmlElement slide : root.child("sldIdLst").children("sldId")) {
            readSlide(presentation.byId(slide.attribute("r:id")), ++number);
        }
    }

    private void readSlide(Part part, int number) {
        XmlElement slide = part.tree();
        if (!slide.exists()) {
            throw OfficeFailures.damaged();
        }
        if (!slide.flag("show", true)) {
            page.omit(Omission.HIDDEN_SLIDES);
            return;
        }
        List<OfficeBlock> title = new ArrayList<>();
        List<OfficeBlock> content = new Shapes(part, shape -> textOf(shape, part, title)).blocks(slide.find("spTree"));
        page.addSlide(number, title, content, speakerNotes(part.byType("notesSlide")));
        Part comments = part.byType("comments");
        DrawingText text = new DrawingText(comments);
        for (XmlElement comment : comments.tree().children("cm")) {
            // Older files have plain text, and newer ones paragraphs and replies.
            page.addComment("Slide " + number, comment.child("text").text() + OfficeBlock.text(text.blocks(comment)));
            for (XmlElement reply : comment.findAll("reply")) {
                page.addComment("Slide " + number, OfficeBlock.text(text.blocks(reply)));
            }
        }
    }

    /** Other placeholders than the body hold the slide's picture and its number. */
    private static List<OfficeBlock> speakerNotes(Part notes) {
        Shapes shapes = new Shapes(notes, shape -> {
            boolean typed = placeholder(shape).attribute("type", "body").equals("body");
            return typed ? new DrawingText(notes).blocks(shape) : List.of();
        });
        return shapes.blocks(notes.tree());
    }

    private List<OfficeBlock> textOf(XmlElement shape, Part slide, List<OfficeBlock> title) {
        XmlElement placeholder = placeholder(shape);
        String type = placeholder.attribute("type");
        DrawingText text = new DrawingText(slide);
        switch (type) {
            case "sldNum", "dt" -> {}
            case "ftr", "hdr" -> page.addMargin(text.blocks(shape));
            case "title", "ctrTitle" -> title.addAll(text.blocks(shape));
            default -> {
                return text.blocks(shape, placeholder.exists() ? inherited(slide, placeholder) : List.of());
            }
        }
        return List.of();
    }

    private List<XmlElement> inherited(Part slide, XmlElement placeholder) {
        Part layout = slide.byType("slideLayout");
        String type = placeholder.attribute("type");
        String index = placeholder.attribute("idx");
        if (type.equals("subTitle")) {
            return List.of();
        }
        return listStyles.computeIfAbsent(List.of(layout.name(), type, index), first -> {
            Part masterPart = layout.byType("slideMaster");
            XmlElement master = masters.computeIfAbsent(masterPart.name(), name -> masterPart.tree());
            return List.of(
                    listStyle(layout.tree(), index.isEmpty() ? "type" : "idx", index.isEmpty() ? type : index),
                    listStyle(master, "type", "body"),
                    master.child("txStyles").child("bodyStyle"));
        });
    }

    private static XmlElement listStyle(XmlElement template, String attribute, String value) {
        return template.findAll("sp").stream()
                .filter(shape -> placeholder(shape).exists()
                        && placeholder(shape).attribute(attribute).equals(value))
                .findFirst()
                .orElse(XmlElement.NONE)
                .find("lstStyle");
    }

    private static XmlElement placeholder(XmlElement shape) {
        return shape.child("nvSpPr").child("nvPr").child("ph");
    }
}

package dev.webctx.office.internal.ooxml;

import dev.webctx.office.internal.container.XmlElement;
import dev.webctx.office.internal.content.ListCounter;
import dev.webctx.office.internal.content.OfficeBlock;
import dev.webctx.office.internal.content.Role;
import dev.webctx.office.internal.content.TextFlow;
import dev.webctx.office.internal.content.TextFormat;
import dev.webctx.office.internal.content.TextFormat.Flag;
import dev.webctx.office.internal.html.Equations;
import java.util.ArrayList;
import java.util.List;

/** Reads the text of a shape, as slides, sheets, charts and diagrams write it. */
record DrawingText(Part part) {
    /** Takes a shape or a cell that inherits no bullets. */
    List<OfficeBlock> blocks(XmlElement shape) {
        return blocks(shape, List.of());
    }

    /** Takes a shape, and the list styles that it inherits its bullets from, nearest first. */
    List<OfficeBlock> blocks(XmlElement shape, List<XmlElement> inherited) {
        XmlElement body = shape.child("txBody");
        List<XmlElement> styles = new ArrayList<>(inherited);
        styles.add(0, body.child("lstStyle"));
        TextFormat format = linked(TextFormat.PLAIN, shape.child("nvSpPr").child("cNvPr"));
        ListCounter counter = new ListCounter();
        return TextFlow.collect(part.page(), flow -> {
            for (XmlElement paragraph : body.children("p")) {
                paragraph.children().forEach(child -> write(child, format, flow));
                if (flow.hasContent()) {
                    flow.endParagraph(role(paragraph.child("pPr"), styles, counter));
                }
            }
        });
    }

    private void write(XmlElement element, TextFormat inherited, TextFlow flow) {
        switch (element.name()) {
            case "r", "fld" -> {
                XmlElement properties = element.child("rPr");
                boolean struck = !properties.attribute("strike", "noStrike").equals("noStrike");
                TextFormat format = linked(inherited, properties)
                        .with(Flag.BOLD, properties.flag("b", false))
                        .with(Flag.ITALIC, properties.flag("i", false))
                        .with(Flag.STRUCK, struck)
                        .withOffset(properties.number("baseline", 0));
                flow.text(element.child("t").text(), format);
            }
            case "br" -> flow.text("\n", inherited);
            case "oMath" -> flow.formula(Equations.ofOfficeMath(element, part.page()));
            default -> element.children().forEach(child -> write(child, inherited, flow));
        }
    }

    private TextFormat linked(TextFormat format, XmlElement properties) {
        return format.linkedTo(part.link(properties.child("hlinkClick"), ""));
    }

    private static Role role(XmlElement own, List<XmlElement> styles, ListCounter counter) {
        int level = ListCounter.clamp(own.number("lvl", 0));
        XmlElement bullet = bullet(own);
        for (int i = 0; i < styles.size() && !bullet.exists(); i++) {
            bullet = bullet(styles.get(i).child("lvl" + (level + 1) + "pPr"));
        }
        if (bullet.is("buAutoNum")) {
            return counter.nextOnSlide(bullet.attribute("type"), level, bullet.number("startAt", 1));
        }
        counter.restart(level);
        if (bullet.exists() && !bullet.is("buNone")) {
            return Role.bullet(level);
        }
        return new Role(Role.Kind.CONTINUATION, level - 1, "");
    }

    private static XmlElement bullet(XmlElement properties) {
        for (XmlElement child : properties.children()) {
            if (child.is("buNone") || child.is("buAutoNum") || child.is("buChar") || child.is("buBlip")) {
                return child;
            }
        }
        return XmlElement.NONE;
    }
}

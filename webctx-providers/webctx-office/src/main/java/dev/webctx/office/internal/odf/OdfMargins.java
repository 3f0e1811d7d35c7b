package dev.webctx.office.internal.odf;

import dev.webctx.office.internal.container.XmlElement;
import dev.webctx.office.internal.content.OfficeBlock;
import dev.webctx.office.internal.content.OfficePage;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the headers and footers of an OpenDocument file. Those of sheets and slides count only if a visible one has them. */
final class OdfMargins {
    private final OdfStyles styles;
    private final OdfContent content;
    private final OfficePage page;
    private final Map<String, String> declaredFooters = new HashMap<>();
    private final Set<String> sheetMasters = new HashSet<>();
    private final Set<String> slideMasters = new HashSet<>();

    OdfMargins(OdfStyles styles, OdfContent content, OfficePage page) {
        this.styles = styles;
        this.content = content;
        this.page = page;
    }

    /** Takes a footer's text, which stands before the slides that name it. */
    void declareFooter(XmlElement footer) {
        declaredFooters.put(footer.attribute("name"), footer.text());
    }

    void addSheet(XmlElement table) {
        sheetMasters.add(styles.masterOfSheet(table));
    }

    void addSlide(XmlElement slide) {
        addFrames(slide);
        if (!styles.property("drawing-page", slide, "display-footer").equals("false")) {
            page.addMargin(OfficeBlock.of(declaredFooters.getOrDefault(slide.attribute("use-footer-name"), "")));
            slideMasters.add(slide.attribute("master-page-name"));
        }
    }

    /** Must come after the sheets and slides. */
    void addMaster(XmlElement master, boolean ofText) {
        List<XmlElement> margins = master.children().stream()
                .filter(margin -> margin.flag("display", true))
                .toList();
        if (ofText) {
            margins.forEach(margin -> page.addMargin(content.blocks(margin)));
        } else if (sheetMasters.contains(master.attribute("name"))) {
            margins.forEach(this::addSheetMargin);
        } else if (slideMasters.contains(master.attribute("name"))) {
            addFrames(master);
        }
    }

    private void addFrames(XmlElement slideOrMaster) {
        for (XmlElement frame : slideOrMaster.children("frame")) {
            if (frame.attribute("class").matches("header|footer") && !frame.flag("placeholder", false)) {
                page.addMargin(content.blocksOf(frame));
            }
        }
    }

    /** It has paragraphs, or a left, a middle and a right region that have them. */
    private void addSheetMargin(XmlElement margin) {
        for (XmlElement part : margin.child("p").exists() ? List.of(margin) : margin.children()) {
            page.addMargin(OfficeBlock.of(
                    part.children("p").stream().map(OdfMargins::withoutFields).collect(Collectors.joining("\n"))));
        }
    }

    /** A sheet's fields are filled when it is printed, and till then hold such text as "???" and "00/00/0000". */
    private static String withoutFields(XmlElement element) {
        return switch (element.name()) {
            case XmlElement.TEXT -> element.text();
            case "s", "tab", "line-break" -> " ";
            case "p", "span", "a" ->
                element.children().stream().map(OdfMargins::withoutFields).collect(Collectors.joining());
            default -> "";
        };
    }
}

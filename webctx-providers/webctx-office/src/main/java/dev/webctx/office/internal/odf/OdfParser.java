package dev.webctx.office.internal.odf;

import dev.webctx.office.internal.container.OfficeFailures;
import dev.webctx.office.internal.container.XmlCursor;
import dev.webctx.office.internal.container.XmlElement;
import dev.webctx.office.internal.container.ZipArchive;
import dev.webctx.office.internal.content.Inline;
import dev.webctx.office.internal.content.OfficeBlock;
import dev.webctx.office.internal.content.OfficeBlock.Paragraph;
import dev.webctx.office.internal.content.OfficePage;
import dev.webctx.office.internal.content.Omission;
import dev.webctx.office.internal.content.Role;
import dev.webctx.office.internal.content.TextFlow;
import dev.webctx.office.internal.html.Equations;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads the body of an OpenDocument file, a paragraph, row or slide at a time. */
public final class OdfParser {
    static final String CONTENT = "content.xml";

    private static final Set<String> REPEATED_ON_SLIDES = Set.of("page-number", "date-time", "footer", "header");

    private final OfficePage page;
    private final OdfStyles styles = new OdfStyles();
    private final OdfContent content;
    private final OdfMargins margins;
    private int slides;

    private OdfParser(ZipArchive zip, OfficePage page) {
        this.page = page;
        this.content = new OdfContent(zip, styles, page);
        this.margins = new OdfMargins(styles, content, page);
    }

    /** Returns false if the zip only happens to have an entry of that name. */
    public static boolean parse(ZipArchive zip, OfficePage page) {
        XmlElement manifest = zip.tree("META-INF/manifest.xml");
        if (manifest.find("encryption-data").exists()) {
            throw OfficeFailures.locked();
        }
        if (!zip.has(CONTENT) || (!manifest.exists() && !zip.has("mimetype"))) {
            return false;
        }
        zip.walk(CONTENT, xml -> new OdfParser(zip, page).read(xml, zip.tree("styles.xml")));
        page.offerTitle(() -> zip.tree("meta.xml").find("title").text());
        return true;
    }

    /** Reads a file that has all its parts in one XML document. */
    public static void parseFlat(byte[] file, OfficePage page) {
        new OdfParser(ZipArchive.empty(), page).read(new XmlCursor(new ByteArrayInputStream(file)), XmlElement.NONE);
    }

    private void read(XmlCursor xml, XmlElement shared) {
        styles.add(shared.child("styles"));
        XmlElement masters = shared.child("master-styles");
        boolean isText = false;
        if (xml.name().equals("math")) {
            page.add(new Paragraph(Role.BODY, List.of(new Inline.Formula(Equations.ofMathMl(xml.element(), page)))));
        }
        while (xml.nextChild(1)) {
            if (xml.name().equals("master-styles")) {
                masters = xml.element();
            } else if (xml.name().endsWith("styles")) {
                styles.add(xml.element());
            } else if (xml.name().equals("body") && xml.nextChild(2)) {
                isText = xml.name().equals("text");
                readBody(xml);
            }
        }
        styles.add(shared.child("automatic-styles"));
        for (XmlElement master : masters.children("master-page")) {
            margins.addMaster(master, isText);
        }
    }

    private void readBody(XmlCursor xml) {
        boolean isSpreadsheet = xml.name().equals("spreadsheet");
        TextFlow flow = new TextFlow(page, page::add);
        for (int depth = xml.depth(); xml.nextChild(depth); ) {
            if (isSpreadsheet) {
                OdsSheetParser.parse(xml, styles, content, margins, page);
            } else if (xml.name().equals("footer-decl")) {
                margins.declareFooter(xml.element());
            } else if (xml.name().equals("page")) {
                readSlide(xml.element());
            } else if (xml.name().equals("section") && !OdfContent.isHidden(xml.tag())) {
                readBody(xml);
            } else if (xml.name().equals("table")) {
                flow.blocks(content.table(xml.children()));
            } else {
                content.write(xml.element(), flow);
            }
        }
        flow.endParagraph(Role.BODY);
    }

    private void readSlide(XmlElement slide) {
        slides++;
        if (styles.property("drawing-page", slide, "visibility").equals("hidden")) {
            page.omit(Omission.HIDDEN_SLIDES);
            return;
        }
        List<OfficeBlock> title = new ArrayList<>();
        List<OfficeBlock> body = new ArrayList<>();
        for (XmlElement shape : slide.children()) {
            if (isSlideContent(shape) && !shape.is("notes")) {
                (shape.attribute("class").equals("title") ? title : body).addAll(content.blocksOf(shape));
            }
        }
        List<OfficeBlock> notes = slide.child("notes").children().stream()
                .filter(OdfParser::isSlideContent)
                .flatMap(shape -> content.blocksOf(shape).stream())
                .toList();
        page.addSlide(slides, title, body, notes);
        margins.addSlide(slide);
    }

    private static boolean isSlideContent(XmlElement shape) {
        return !shape.flag("placeholder", false) && !REPEATED_ON_SLIDES.contains(shape.attribute("class"));
    }
}

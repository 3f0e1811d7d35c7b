package dev.webctx.office.internal.ooxml;

import dev.webctx.office.internal.container.OfficeFailures;
import dev.webctx.office.internal.container.ZipArchive;
import dev.webctx.office.internal.content.OfficePage;

/** Tells Word, Excel and PowerPoint files apart by their main part, so that templates and files with macros are read too. */
public final class OoxmlParser {
    private OoxmlParser() {}

    /** Returns false if the zip is no Office file. */
    public static boolean parse(ZipArchive zip, OfficePage page) {
        Part root = new Part(zip, "", page);
        Part main = root.byType("officeDocument");
        if (main.name().equals("/")) {
            return false;
        }
        if (main.name().endsWith(".bin")) {
            throw OfficeFailures.unsupported("a binary workbook (XLSB)", "XLSX");
        }
        main.walk(xml -> {
            switch (xml.name()) {
                case "document" -> new DocxParser(main).parse(xml);
                case "workbook" -> new XlsxParser(main).parse(xml.element());
                case "presentation" -> new PptxParser(page).parse(main, xml.element());
                default -> throw OfficeFailures.unsupported("an unknown kind of Office file", "PDF");
            }
        });
        page.offerTitle(() ->
                root.byType("core-properties").tree().child("title").text().replace("PowerPoint Presentation", ""));
        return true;
    }
}

package dev.webctx.pdf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.WebContext;
import dev.webctx.api.Limits;
import dev.webctx.api.Page;
import dev.webctx.spi.Provider;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import dev.webctx.testkit.TestWebContext;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDStream;

/** Writes a PDF of letter-sized pages. Heights count from the top. Its fonts are not embedded, and none is loaded. */
final class TestPdf {
    static final String URL = "https://example.com/file.pdf";
    static final float LEADING = 12;

    /** PDFBox warns of each flaw that the tests put into their files. Held, or its level would be forgotten. */
    private static final Logger LIBRARY_LOG = Logger.getLogger("org.apache");

    static {
        LIBRARY_LOG.setLevel(Level.OFF);
    }

    final PDDocument document = new PDDocument();
    final COSDictionary fonts = new COSDictionary();
    private final List<StringBuilder> contents = new ArrayList<>();
    private String font = "Helvetica";
    private float size = 10;

    TestPdf() {
        fonts.setItem("Helvetica", standardFont("Helvetica"));
        fonts.setItem("Courier", standardFont("Courier"));
        fonts.setItem("Unicode", unicodeFont("Identity-H", 1000));
        fonts.setItem("Narrow", unicodeFont("Identity-H", 500));
        fonts.setItem("Vertical", unicodeFont("Identity-V", 1000));
        page();
    }

    static Page read(byte[] pdf, Limits limits, Provider... others) {
        FakeWeb web = FakeWeb.create().on(URL, FakeReply.of("application/pdf", pdf));
        try (WebContext context = TestWebContext.builder(web, others)
                .provider(new PdfReader())
                .limits(limits)
                .build()) {
            return context.read(URL);
        }
    }

    static Page read(byte[] pdf) {
        return read(pdf, Limits.defaults());
    }

    /** Returns the fragment that a citation of the quote would get. */
    static String fragmentOf(Page page, String quote) {
        int offset = page.markdown().indexOf(quote);
        assertThat(offset).as("place of %s", quote).isNotNegative();
        return page.anchors().stream()
                .filter(anchor -> anchor.offset() <= offset)
                .reduce((a, b) -> b)
                .orElseThrow()
                .fragment();
    }

    Page read() {
        return read(bytes());
    }

    String markdown() {
        return read().markdown();
    }

    TestPdf page() {
        PDPage page = new PDPage();
        page.setResources(new PDResources());
        page.getResources().getCOSObject().setItem(COSName.FONT, fonts);
        document.addPage(page);
        contents.add(new StringBuilder());
        return this;
    }

    /** Picks Helvetica, Courier, or a font that has every character: Unicode, Narrow or Vertical. */
    TestPdf font(String name, float points) {
        font = name;
        size = points;
        return this;
    }

    TestPdf lines(float x, float y, String... lines) {
        for (int i = 0; i < lines.length; i++) {
            Charset charset =
                    font.matches("Helvetica|Courier") ? Charset.forName("windows-1252") : StandardCharsets.UTF_16BE;
            String hex = HexFormat.of().formatHex(lines[i].getBytes(charset));
            draw("BT /" + font + " " + size + " Tf " + x + " " + (792 - y - i * LEADING) + " Td <" + hex + "> Tj ET");
        }
        return this;
    }

    TestPdf scan() {
        return draw("q 612 0 0 792 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI Q");
    }

    TestPdf draw(String instructions) {
        contents.get(contents.size() - 1).append(instructions).append('\n');
        return this;
    }

    byte[] bytes() {
        try (document) {
            for (int i = 0; i < contents.size(); i++) {
                if (!contents.get(i).isEmpty()) {
                    InputStream drawn =
                            new ByteArrayInputStream(contents.get(i).toString().getBytes(ISO_8859_1));
                    document.getPage(i).setContents(new PDStream(document, drawn, COSName.FLATE_DECODE));
                }
            }
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            document.save(file);
            return file.toByteArray();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static COSDictionary standardFont(String name) {
        COSDictionary font = font(COSName.TYPE1, name);
        font.setItem(COSName.ENCODING, COSName.WIN_ANSI_ENCODING);
        return font;
    }

    private static COSDictionary unicodeFont(String encoding, int width) {
        COSDictionary glyphs = font(COSName.CID_FONT_TYPE2, "Any");
        glyphs.setInt(COSName.DW, width);
        COSDictionary font = font(COSName.TYPE0, "Any");
        font.setName(COSName.ENCODING, encoding);
        font.setItem(COSName.TO_UNICODE, COSName.IDENTITY_H);
        font.setItem(COSName.DESCENDANT_FONTS, new COSArray(List.of(glyphs)));
        return font;
    }

    private static COSDictionary font(COSName subtype, String name) {
        COSDictionary font = new COSDictionary();
        font.setItem(COSName.TYPE, COSName.FONT);
        font.setItem(COSName.SUBTYPE, subtype);
        font.setName(COSName.BASE_FONT, name);
        return font;
    }
}

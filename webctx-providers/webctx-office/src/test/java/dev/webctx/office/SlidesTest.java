package dev.webctx.office;

import static dev.webctx.office.Documents.NAMESPACES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.api.Reason;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What PowerPoint writes and LibreOffice does not. */
class SlidesTest {
    @Test
    void aPlaceholderInheritsItsBulletsAndAHiddenShapeIsLeftOut() {
        String shapes = shape("<nvPr><ph idx='1'/></nvPr>", "Point")
                + shape("<nvPr><ph idx='2'/></nvPr>", "Caption")
                + shape("<nvPr><ph type='sldNum'/></nvPr>", "1")
                + shape("<cNvPr hidden='1'/>", "Secret");
        String layout =
                "<l><sp><nvSpPr><nvPr><ph idx='2'/></nvPr></nvSpPr><lstStyle><lvl1pPr><buNone/></lvl1pPr></lstStyle></sp></l>";
        String master = "<m><txStyles><bodyStyle><lvl1pPr><buChar/></lvl1pPr></bodyStyle></txStyles></m>";

        assertThat(Documents.markdown(pptx(shapes, "slideLayout", layout, "slideMaster", master)))
                .isEqualTo("## Slide 1\n\n- Point\n\nCaption\n\nLeft out of this document: hidden shapes.");
    }

    @Test
    void aDiagramIsANestedList() {
        String data = "<d><ptLst><pt modelId='0'/>" + point(1, "Mate") + point(2, "Captain") + "</ptLst><cxnLst>"
                + "<cxn srcId='0' destId='2'/><cxn srcId='2' destId='1'/><cxn srcId='1' destId='2'/></cxnLst></d>";

        assertThat(Documents.markdown(pptx("<relIds r:dm='data'/>", "data", data, "other", "<o/>")))
                .isEqualTo("## Slide 1\n\n- Captain\n  - Mate");
    }

    @Test
    void slidesWithoutTextAreNoSource() {
        assertThat(Documents.failure(pptx("<pic/>", "a", "<a/>", "b", "<b/>")).reason())
                .isEqualTo(Reason.EMPTY);
    }

    @Test
    void aCommentKeepsItsParagraphsAndItsReplies() {
        String replies = "<replyLst><reply><txBody>" + Documents.paragraph("Done") + "</txBody></reply></replyLst>";
        String own = "<txBody>" + Documents.paragraph("Too long") + Documents.paragraph("Cut it") + "</txBody>";

        assertThat(Documents.markdown(
                        pptx(shape("", "Text"), "comments", "<cmLst><cm>" + replies + own + "</cm></cmLst>")))
                .endsWith("## Comments\n\n- Slide 1: Too long  \n  Cut it\n- Slide 1: Done");
    }

    @Test
    void anOpenDocumentFooterMayStandOnTheSlideOrOnItsMaster() {
        String footer = "<frame class='footer'><text-box><p>%s</p></text-box></frame>";
        String master = "<master-page name='%s'>" + footer + "</master-page>";
        String masters = master.formatted("Used", "On the master") + master.formatted("Spare", "On no slide at all");
        String slide = "<page master-page-name='Used'><p>Text</p>" + footer.formatted("On the slide") + "</page>";
        String content = "<c><body><presentation>" + slide + slide + "</presentation></body></c>";
        String styles = "<s><master-styles>" + masters + "</master-styles></s>";

        assertThat(Documents.markdown(Documents.zip("mimetype", "", "content.xml", content, "styles.xml", styles)))
                .endsWith("Text\n\n## Headers and footers\n\n- On the slide\n- On the master");
    }

    private static String shape(String properties, String text) {
        return "<sp><nvSpPr>" + properties + "</nvSpPr><txBody>" + Documents.paragraph(text) + "</txBody></sp>";
    }

    private static String point(int id, String text) {
        return "<pt modelId='" + id + "'><t>" + Documents.paragraph(text) + "</t></pt>";
    }

    private static byte[] pptx(String shapes, String... parts) {
        String slide = "<sld" + NAMESPACES + "><spTree>" + shapes + "</spTree></sld>";
        return Documents.ooxml(
                "<presentation" + NAMESPACES + "><sldIdLst><sldId id='256' r:id='slide'/></sldIdLst></presentation>",
                Stream.concat(Stream.of("slide", slide), Stream.of(parts)).toArray(String[]::new));
    }
}

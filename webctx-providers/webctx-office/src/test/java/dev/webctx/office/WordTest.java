package dev.webctx.office;

import static dev.webctx.office.Documents.docx;
import static dev.webctx.office.Documents.markdown;
import static dev.webctx.office.Documents.paragraph;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What Word writes and LibreOffice does not. */
class WordTest {
    @Test
    void stylesAreInherited() {
        String styles = """
                <styles>
                <style styleId='Kop2'><name val='heading 2'/></style>
                <style styleId='Own'><name val='Own'/><basedOn val='Kop2'/></style>
                <style styleId='Toc'><basedOn val='Kop2'/><pPr><outlineLvl val='9'/></pPr></style>
                <style styleId='Loop'><basedOn val='Loop'/><rPr><vanish/></rPr></style>
                </styles>""";
        String body = Stream.of("Own", "Toc", "Loop")
                .map("<p><pPr><pStyle val='%s'/></pPr><r><t>%<s</t></r></p>"::formatted)
                .collect(Collectors.joining());

        assertThat(markdown(docx(body, "styles", styles)))
                .isEqualTo("## Own\n\nToc\n\nLeft out of this document: hidden text.");
    }

    @Test
    void aListGoesOnFromItsRestartAndNestsByItsIndent() {
        String numbering = """
                <numbering>
                <abstractNum abstractNumId='0'><lvl ilvl='0'><lvlText val='%1.'/></lvl><lvl ilvl='1'><lvlText val='%1.%2'/></lvl></abstractNum>
                <abstractNum abstractNumId='1'><lvl ilvl='0'><numFmt val='bullet'/><pPr><ind left='1440'/></pPr></lvl></abstractNum>
                <num numId='1'><abstractNumId val='0'/></num>
                <num numId='2'><abstractNumId val='0'/><lvlOverride ilvl='0'><startOverride val='7'/></lvlOverride></num>
                <num numId='3'><abstractNumId val='1'/></num>
                </numbering>""";

        assertThat(markdown(docx(item(2, 0) + item(3, 0) + item(1, 0) + item(1, 1), "numbering", numbering)))
                .isEqualTo("7. x\n   - x\n8. x\n   - 8.1 x");
    }

    @Test
    void changesAreAccepted() {
        String body = """
                <p><pPr><rPr><del/></rPr></pPr><r><t>One </t></r><moveFrom><r><t>old </t></r></moveFrom></p>
                <p><moveTo><r><t>line</t></r></moveTo><del><r><delText>s</delText></r></del></p>
                <tbl><tr><tc>%s</tc><tc>%<s</tc></tr><tr><trPr><del/></trPr><tc>%s</tc></tr>
                <tr><trPr><gridBefore val='1'/></trPr><sdt><sdtContent><tc>%s</tc></sdtContent></sdt></tr></tbl>""".formatted(paragraph("a"), paragraph("gone"), paragraph("b"));

        assertThat(markdown(docx(body))).isEqualTo("One line\n\n| a | a |\n| --- | --- |\n| | b |");
    }

    @Test
    void aFieldGivesItsResult() {
        String link = field("HYPERLINK \"https://example.com/a\" \\l \"b\"", "<r><t>here</t></r>");
        String script = field("HYPERLINK \"javascript:alert(1)\"", "<r><t>not here</t></r>");
        String nested = field(
                "IF </instrText></r>" + field("DOCPROPERTY x", "<r><t>inner</t></r>") + "<r><instrText>",
                "<r><t>yes</t></r>");
        String box = "<r><fldChar fldCharType='begin'><ffData><checkBox><checked/></checkBox></ffData></fldChar>"
                + "<fldChar fldCharType='end'/><sym font='Symbol' char='F061'/></r>";

        assertThat(markdown(docx("<p>" + String.join("</p><p>", link, script, nested, box) + "</p>")))
                .isEqualTo("[here](https://example.com/a#b)\n\nnot here\n\nyes\n\n☒α");
    }

    @Test
    void aLargeInitialBelongsToItsWord() {
        assertThat(markdown(docx("<p><pPr><framePr dropCap='drop'/></pPr><r><t>O</t></r></p>" + paragraph("nce"))))
                .isEqualTo("Once");
    }

    @Test
    void aTextBoxComesOnce() {
        String box = "<txbxContent>" + paragraph("Box") + "</txbxContent>";

        assertThat(markdown(
                        docx("<p><r><AlternateContent><Choice><drawing>%s</drawing></Choice><Fallback><pict>%<s</pict>"
                                        .formatted(box)
                                + "</Fallback></AlternateContent><t>Text</t></r></p>")))
                .isEqualTo("Text\n\nBox");
    }

    @Test
    void equationsAreTex() {
        String sum = "<nary><naryPr><chr val='∑'/></naryPr><sub><r><t>i=1</t></r></sub><sup><r><t>n</t></r></sup><e>"
                + "<d><dPr><begChr val='['/><endChr val=']'/></dPr><e><sSub><e><r><t>x</t></r></e><sub><r><t>i</t></r></sub>"
                + "</sSub></e></d></e></nary>";
        String matrix = "<m><mr><e><r><t>1</t></r></e><e><acc><e><r><t>α</t></r></e></acc></e></mr></m>";

        assertThat(markdown(
                        docx("<p><oMathPara><oMath>" + sum + "</oMath><oMath>" + matrix + "</oMath></oMathPara></p>")))
                .isEqualTo("$$\\sum _{i=1}^{n}[x_{i}]$$\n\n$$\\begin{matrix}1 & \\hat{\\alpha}\\end{matrix}$$");
    }

    @Test
    void aBarIsBelowUnlessItIsSaidToBeOnTop() {
        String bars = Stream.of("<pos val='bot'/>", "", "<pos val='top'/>")
                .map("<bar><barPr>%s</barPr><e><r><t>x</t></r></e></bar>"::formatted)
                .collect(Collectors.joining());

        assertThat(markdown(docx("<p><oMath>" + bars + "</oMath></p>")))
                .isEqualTo("$$\\underline{x}\\underline{x}\\bar{x}$$");
    }

    @Test
    void anUnderlineInMathMlIsNoSubscript() {
        String math = "<math><munder><mi>x</mi><mo>&#x332;</mo></munder><munder><mi>y</mi><mo>_</mo></munder></math>";

        assertThat(markdown(Documents.odf("<text><p><frame><object>" + math + "</object></frame></p></text>")))
                .isEqualTo("$$\\underline{x}\\underline{y}$$");
    }

    @Test
    void importedHtmlIsRead() {
        assertThat(markdown(docx("<altChunk r:id='a.html'/>", "a.html", "<h2>From HTML</h2><p>Text")))
                .isEqualTo("## From HTML\n\nText");
    }

    @Test
    void aHiddenTextBoxIsMentioned() {
        String box = "<r><rPr><vanish/></rPr><pict><txbxContent>" + paragraph("Secret") + "</txbxContent></pict></r>";

        assertThat(markdown(docx("<p><r><t>Text</t></r>" + box + "</p>")))
                .isEqualTo("Text\n\nLeft out of this document: hidden text.");
    }

    @Test
    void aNoteOnALineOfCodeIsKept() {
        String styles = "<styles><style styleId='C'><name val='Source Code'/></style></styles>";
        String notes = "<footnotes><footnote id='1'>" + paragraph("Needs root.") + "</footnote></footnotes>";
        String line = "<p><pPr><pStyle val='C'/></pPr><r><t>make install</t><footnoteReference id='1'/></r></p>";

        assertThat(markdown(docx(line, "styles", styles, "footnotes", notes)))
                .isEqualTo("```\nmake install\n```\n\n## Notes\n\n1. Needs root.");
    }

    private static String item(int list, int level) {
        return "<p><pPr><numPr><ilvl val='%d'/><numId val='%d'/></numPr></pPr><r><t>x</t></r></p>"
                .formatted(level, list);
    }

    private static String field(String instruction, String result) {
        return "<r><fldChar fldCharType='begin'/><instrText>" + instruction
                + "</instrText><fldChar fldCharType='separate'/></r>" + result + "<r><fldChar fldCharType='end'/></r>";
    }
}

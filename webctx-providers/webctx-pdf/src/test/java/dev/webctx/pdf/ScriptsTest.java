package dev.webctx.pdf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.api.Page;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Raised and lowered characters never run into the number or word before them. */
class ScriptsTest {
    @Test
    void keepsExponentsAndIndexes() {
        TestPdf pdf = new TestPdf()
                .draw(
                        "BT 72 500 Td /Helvetica 10 Tf (2) Tj /Helvetica 7 Tf 4 Ts (-128) Tj /Helvetica 10 Tf 0 Ts ( g of SO) Tj")
                .draw("/Helvetica 7 Tf -2 Ts (4) Tj ET");

        assertThat(pdf.markdown()).isEqualTo("2<sup>-128</sup> g of SO<sub>4</sub>");
    }

    @Test
    void keepsADigitThatIsRaisedAtFullSize() {
        TestPdf pdf = new TestPdf().draw("BT 72 500 Td /Helvetica 10 Tf (about 5) Tj 4 Ts (3) Tj 0 Ts ( ways) Tj ET");

        assertThat(pdf.markdown()).isEqualTo("about 5<sup>3</sup> ways");
    }

    @Test
    void keepsAFootnoteMarkApartFromTheFiguresOnBothEnds() {
        TestPdf pdf = new TestPdf().font("Narrow", 10).lines(72, 200, "It cost 80");
        pdf.font("Narrow", 6).lines(122, 196, "7").lines(72, 596, "7");
        pdf.font("Narrow", 10).lines(75, 600, "2019 prices");

        assertThat(pdf.markdown()).isEqualTo("It cost 80<sup>7</sup>\n\n<sup>7</sup>2019 prices");
    }

    @Test
    void putsAScriptThatWasDrawnLastInItsPlace() {
        TestPdf pdf = new TestPdf()
                .font("Narrow", 10)
                .lines(72, 200, "Some 12")
                .lines(110, 200, " tonnes of N")
                .lines(173, 200, "O");
        pdf.font("Narrow", 6).lines(107, 196, "4").lines(170, 202, "2");

        assertThat(pdf.markdown()).isEqualTo("Some 12<sup>4</sup> tonnes of N<sub>2</sub>O");
    }

    @Test
    void keepsAScriptInATableCell() {
        TestPdf pdf = new TestPdf();
        new TestTable(pdf, TestTable.Style.STROKED_GRID, 8, 8)
                .header("Prefix|Factor")
                .rows(List.of("giga|10"));
        pdf.font("Narrow", 6).lines(128, 126, "9");

        assertThat(pdf.markdown()).endsWith("| giga | 10<sup>9</sup> |");
    }

    @Test
    void leavesSmallTextOnTheBaselineAlone() {
        TestPdf pdf = new TestPdf().draw("BT 72 500 Td /Helvetica 10 Tf (N) Tj /Helvetica 7 Tf (ATO) Tj ET");

        assertThat(pdf.markdown()).isEqualTo("NATO");
    }

    @Test
    void writesACaretWhereMarkupCannotStand() {
        Page page = new TestPdf()
                .draw("BT 72 700 Td /Helvetica 20 Tf (Up to 10) Tj /Helvetica 12 Tf 8 Ts (12) Tj 0 Ts ET")
                .lines(72, 200, "A paragraph that is longer than its title.")
                .draw("BT 72 500 Td /Courier 10 Tf (n = 2) Tj /Courier 7 Tf 4 Ts (32) Tj ET")
                .read();

        assertThat(page.title()).isEqualTo("Up to 10^12");
        assertThat(page.markdown()).startsWith("# Up to 10<sup>12</sup>").endsWith("```\nn = 2^32\n```");
    }
}

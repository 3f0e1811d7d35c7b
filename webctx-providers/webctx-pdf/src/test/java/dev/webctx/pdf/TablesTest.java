package dev.webctx.pdf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.api.Page;
import dev.webctx.pdf.TestTable.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TablesTest {
    @ParameterizedTest
    @EnumSource
    void emptyCellsShiftNoNeighbour(Style style) {
        assertReadBack(
                style,
                "lrrr",
                new int[] {12, 8, 8, 8},
                "Part|Received|Issued|Stock",
                "Bolts|400||400",
                "Nuts||25|75",
                "Washers|||0",
                "Pins|1,200||1,210");
    }

    @ParameterizedTest
    @EnumSource
    void aColumnMayHaveNoValuesOrNoHeader(Style style) {
        assertReadBack(
                style,
                "llll",
                new int[] {10, 8, 8, 8},
                "|Mon|Tue|Wed",
                "Anna|early||late",
                "Ben|late||",
                "Cleo|||early");
    }

    @ParameterizedTest
    @EnumSource
    void narrowCellsStayApart(Style style) {
        assertReadBack(
                style,
                "rlrl",
                new int[] {3, 9, 3, 3},
                "No|Town name|Qty|Box",
                "101|Bad Ems|250|A17",
                "102|Ulm|375|B22",
                "103|Le Mans|125|C31");
    }

    @ParameterizedTest
    @EnumSource
    void wrappedCellsStayInTheirRow(Style style) {
        assertReadBack(
                style,
                "lll",
                new int[] {14, 22, 18},
                "Plant|Soil|Light",
                "Creeping wild/thyme|Dry and sandy, with/little humus and/some lime|Full sun",
                "Fern|Moist|Deep shade under/Oaks or beeches",
                "Heather|Sour peat that never/dries out|Sun");
    }

    @ParameterizedTest
    @EnumSource
    void twoColumnsAreATable(Style style) {
        assertReadBack(style, "ll", new int[] {12, 12}, "Metal|Symbol", "Iron|Fe", "Tin|Sn", "Lead|Pb");
    }

    @ParameterizedTest
    @EnumSource
    void aHeaderOnTheLeftHeadsNumbersOnTheRight(Style style) {
        List<String> rows = List.of("Day|In|Out", "Monday|12|", "Tuesday||7", "Friday|3|4");
        TestPdf pdf = new TestPdf();
        new TestTable(pdf, style, 10, 14, 14).header(rows.get(0)).align("lrr").rows(rows.subList(1, 4));

        assertThat(pdf.markdown()).isEqualTo(TestTable.markdown(rows));
    }

    @ParameterizedTest
    @EnumSource
    void aTableAcrossPagesIsOneTableWithOneHeader(Style style) {
        List<String> rows = new ArrayList<>(List.of("Lot|Grower|Red|White"));
        TestPdf pdf = new TestPdf();
        TestTable table = new TestTable(pdf, style, 6, 12, 8, 8).align("llrr");
        for (int page = 1; page <= 6; page++) {
            pdf.lines(72, 30, "Harvest book").lines(400, 30, String.valueOf(page));
            if (page == 1) {
                table.at(50).header(rows.get(0));
            } else {
                table.at(50).repeatedHeader(rows.get(0));
            }
            int start = rows.size();
            for (int lot = start; lot < start + (page == 6 ? 1 : 37); lot++) {
                rows.add(lot + "|Farm " + (char) ('A' + lot % 23)
                        + (lot % 2 == 0 || page == 3 ? "||" + lot * 3 : "|" + lot * 7 + "|"));
            }
            table.rows(rows.subList(start, rows.size()));
            pdf.page();
        }

        Page page = pdf.read();

        assertThat(page.markdown()).isEqualTo(TestTable.markdown(rows));
        assertThat(TestPdf.fragmentOf(page, "| 37 |")).isEqualTo("page=1");
        assertThat(TestPdf.fragmentOf(page, "| 38 |")).isEqualTo("page=2");
    }

    @ParameterizedTest
    @EnumSource
    void aRowThatAPageBreakCutsIsJoined(Style style) {
        TestPdf pdf = new TestPdf();
        TestTable table = new TestTable(pdf, style, 6, 20, 6).at(650).header("Step|Task|Days");
        table.rows(List.of("1|Dig the trench|2", "2|Pour the base and|5"));
        pdf.page();
        table.at(100).repeatedHeader("Step|Task|Days").rows(List.of("|let it dry|", "3|Lay bricks|9", "4|Paint|1"));

        assertThat(pdf.markdown())
                .isEqualTo(TestTable.markdown(List.of(
                        "Step|Task|Days",
                        "1|Dig the trench|2",
                        "2|Pour the base and let it dry|5",
                        "3|Lay bricks|9",
                        "4|Paint|1")));
    }

    @Test
    void missingLinesMakeCellsSpan() {
        TestPdf pdf = new TestPdf().font("Narrow", 10);
        pdf.draw(
                "72 620 240 72 re 152 620 m 152 692 l 232 620 m 232 674 l 72 674 m 312 674 l 152 656 m 312 656 l 72 638 m 312 638 l S");
        pdf.lines(75, 112, "Coast").lines(214.5f, 112, "Harbour");
        pdf.lines(75, 139, "West")
                .lines(155, 130, "Brest")
                .lines(235, 130, "4")
                .lines(155, 148, "Nantes")
                .lines(235, 148, "6");
        pdf.lines(75, 166, "South").lines(155, 166, "Nice").lines(235, 166, "2");

        assertThat(pdf.markdown())
                .isEqualTo(
                        TestTable.markdown(List.of("Coast|Harbour|", "West|Brest|4", "West|Nantes|6", "South|Nice|2")));
    }

    @Test
    void tagsMakeCellsSpan() {
        TestPdf pdf = new TestPdf().font("Narrow", 10);
        String[] texts = {"Coast", "Harbour", "West", "Brest", "Nantes"};
        float[][] places = {{72, 100}, {150, 100}, {72, 127}, {150, 118}, {150, 136}};
        List<COSDictionary> cells = new ArrayList<>();
        for (int i = 0; i < texts.length; i++) {
            pdf.draw("/P <</MCID " + i + ">> BDC")
                    .lines(places[i][0], places[i][1], texts[i])
                    .draw("EMC");
            cells.add(TestTable.element(i < 2 ? "TH" : "TD", new COSArray(List.of(COSInteger.get(i)))));
        }
        COSDictionary span = new COSDictionary();
        span.setInt("RowSpan", 2);
        cells.get(2).setItem(COSName.A, span);
        COSArray rows = new COSArray();
        for (List<COSDictionary> row : List.of(cells.subList(0, 2), cells.subList(2, 4), cells.subList(4, 5))) {
            rows.add(TestTable.element("TR", new COSArray(row)));
        }
        COSDictionary table = TestTable.element("Table", rows);
        table.setItem(COSName.PG, pdf.document.getPage(0));
        // A tree that leads back to itself must not hold up the reader.
        rows.add(table);
        pdf.document
                .getDocumentCatalog()
                .getCOSObject()
                .setItem(COSName.STRUCT_TREE_ROOT, TestTable.element("Root", new COSArray(List.of(table))));

        assertThat(pdf.markdown()).isEqualTo(TestTable.markdown(List.of("Coast|Harbour", "West|Brest", "West|Nantes")));
    }

    @Test
    void rowsWithoutLinesBetweenThemStayRows() {
        List<String> rows = List.of("Payee|Out|In", "Baker|4.50|", "Wages||900.00", "Garage|61.00|");
        TestPdf pdf = new TestPdf();
        new TestTable(pdf, Style.BORDERLESS, 10, 8, 8).align("lrr").rows(rows);
        pdf.draw("72 620 142 72 re 126 620 m 126 692 l 170 620 m 170 692 l 72 674 m 214 674 l S");

        assertThat(pdf.markdown()).isEqualTo(TestTable.markdown(rows));
    }

    @Test
    void columnsWithoutLinesBetweenThemStayColumns() {
        List<String> rows = List.of("Model|Top|Mean", "Small|71|64", "Large|83|79");
        TestPdf pdf = new TestPdf();
        new TestTable(pdf, Style.BORDERLESS, 10, 8, 8).rows(rows);
        pdf.draw("126 638 m 126 692 l 72 674 m 214 674 l S");

        assertThat(pdf.markdown()).isEqualTo(TestTable.markdown(rows));
    }

    @Test
    void aCurrencySignStaysWithItsAmount() {
        TestPdf pdf = new TestPdf();
        new TestTable(pdf, Style.BORDERLESS, 10, 2, 8, 2, 8)
                .align("llrlr")
                .rows(List.of("Fund||Start||End", "Cash|$|1,200|$|900", "Bonds||450||470"));

        assertThat(pdf.markdown())
                .isEqualTo(TestTable.markdown(List.of("Fund|Start|End", "Cash|$1,200|$900", "Bonds|450|470")));
    }

    @Test
    void aTableOnATurnedPageIsRead() {
        List<String> rows = List.of("Metal|Symbol|Note", "Iron||hard", "Tin|Sn|");
        TestPdf pdf = new TestPdf().draw("0 1 -1 0 792 0 cm");
        new TestTable(pdf, Style.STROKED_GRID, 6, 6, 6).at(300).rows(rows);

        assertThat(pdf.markdown()).isEqualTo(TestTable.markdown(rows));
    }

    @Test
    void aTableIsReadWithinItsColumnOfThePage() {
        List<String> rows = List.of("Peak|Range|Height", "Eiger|Alps|3967", "Aneto||3404");
        TestPdf pdf = new TestPdf().lines(72, 90, "Two peaks were climbed that year.");
        new TestTable(pdf, Style.BORDERLESS, 10, 8, 8).rows(rows);
        pdf.lines(72, 180, "Both climbs took two days.");
        pdf.lines(
                320,
                90,
                "The next summer brought so much",
                "rain that nobody left the valley",
                "and the huts stayed shut until",
                "the first snow had fallen.");

        assertThat(pdf.markdown())
                .startsWith("Two peaks were climbed that year.\n\n" + TestTable.markdown(rows)
                        + "\n\nBoth climbs took two days.\n\nThe next summer");
    }

    @Test
    void aRunningHeaderIsNoRowOfTheTableBelowIt() {
        List<String> rows = List.of("Peak|Range|Height", "Eiger|Alps|3967", "Aneto|Pyrenees|3404");
        TestPdf pdf = new TestPdf().lines(74, 82, "Mountains").lines(400, 82, "17");
        new TestTable(pdf, Style.BORDERLESS, 10, 10, 8).rows(rows);

        assertThat(pdf.markdown()).isEqualTo("Mountains 17\n\n" + TestTable.markdown(rows));
    }

    @Test
    void uncertainColumnsGiveLines() {
        TestPdf pdf = new TestPdf().font("Narrow", 10);
        pdf.lines(72, 200, "Guest").lines(150, 200, "Paid").lines(250, 200, "Owed");
        pdf.lines(72, 216, "Ames").lines(150, 216, "30");
        pdf.lines(72, 232, "Boyd").lines(200, 232, "45");
        pdf.lines(72, 248, "Cole").lines(250, 248, "60");

        assertThat(pdf.markdown()).isEqualTo("Guest Paid Owed\n\nAmes 30\n\nBoyd 45\n\nCole 60");
    }

    @Test
    void rowsThatAreLeftAsLinesAreNotTakenForRunningHeaders() {
        TestPdf pdf = new TestPdf();
        TestTable table = new TestTable(pdf, Style.BORDERLESS, 12, 40);
        List<String> words = new ArrayList<>();
        for (int page = 0; page < 8; page++) {
            table.at(50).rows(page < 5 ? List.of("Word|What it means, in short.") : List.of());
            for (char letter = 'a'; letter <= 'z'; letter++) {
                String word = "w" + (char) ('a' + page) + letter + "x";
                words.add(word);
                table.rows(List.of(word + "|Some words that explain it at length."));
            }
            pdf.page();
        }

        assertThat(pdf.markdown()).contains(words).doesNotContain("|");
    }

    @Test
    void listsCodeAndStretchedProseAreNoTables() {
        TestPdf pdf = new TestPdf();
        new TestTable(pdf, Style.BORDERLESS, 4, 20).rows(List.of("(a)|Flour", "(b)|Water", "(c)|Salt"));
        pdf.lines(72, 300, "Some")
                .lines(130, 300, "lines")
                .lines(190, 300, "are")
                .lines(240, 300, "stretched");
        pdf.lines(72, 312, "to")
                .lines(105, 312, "fill")
                .lines(160, 312, "their")
                .lines(215, 312, "whole")
                .lines(265, 312, "room");
        pdf.font("Courier", 10).lines(72, 400, "a = 1     b = 2     c = 3", "d = 4     e = 5     f = 6");

        assertThat(pdf.markdown()).doesNotContain("|").contains("a = 1     b = 2     c = 3");
    }

    @Property(tries = 60, seed = "5")
    void scatteredTextAndLinesLoseNoWord(@ForAll long seed) {
        Random random = new Random(seed);
        TestPdf pdf = new TestPdf().font("Narrow", 10);
        List<String> words = new ArrayList<>();
        for (int i = 0; i < 60; i++) {
            if (random.nextInt(3) > 0) {
                words.add("w" + i + "x".repeat(1 + random.nextInt(8)));
                pdf.lines(72 + i % 5 * 70 + random.nextInt(2) * 8, 200 + i / 5 * 14, words.get(words.size() - 1));
            }
        }
        for (int i = random.nextInt(25); i > 0; i--) {
            pdf.draw("%d %d %d %d re S"
                    .formatted(
                            70 + 35 * random.nextInt(8),
                            420 + 14 * random.nextInt(10),
                            70 * random.nextInt(4),
                            14 * random.nextInt(6)));
        }

        assertThat(pdf.markdown()).contains(words);
    }

    private static void assertReadBack(Style style, String alignments, int[] widths, String... rows) {
        TestPdf pdf = new TestPdf();
        new TestTable(pdf, style, widths)
                .align(alignments)
                .header(rows[0])
                .rows(List.of(rows).subList(1, rows.length));

        assertThat(pdf.markdown()).isEqualTo(TestTable.markdown(List.of(rows)));
    }
}

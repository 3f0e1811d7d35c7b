package dev.webctx.office;

import static dev.webctx.office.Documents.markdown;
import static dev.webctx.office.Documents.xlsx;
import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.api.Page;
import dev.webctx.kit.markdown.Document;
import dev.webctx.kit.markdown.MarkdownWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.poi.hssf.usermodel.HSSFRow;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SheetTest {
    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
            General                         ¦ 0.30000000000000004 ¦ 0.3
            General                         ¦ 4E-7                ¦ 0.0000004
            General                         ¦ 123456789012        ¦ 123456789012
            General                         ¦ 1.5E+21             ¦ 1.5E+21
            00000                           ¦ 501                 ¦ 00501
            0.00                            ¦ 2.675               ¦ 2.68
            0.00E+00                        ¦ 12345               ¦ 1.23E+04
            `#,##0.00\\ [$€-407]`           ¦ 1234.5              ¦ 1,234.50 €
            `#,##0_);[Red](#,##0)`          ¦ -1234               ¦ (1,234)
            `_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)` ¦ 12.5 ¦ $ 12.50
            `#,##0,"k"`                     ¦ 12500               ¦ 13k
            0 "days"                        ¦ 3                   ¦ 3 days
            0.0\\ \\m\\m                    ¦ 3                   ¦ 3.0 mm
            General" h"                     ¦ 1.5                 ¦ 1.5 h
            `# ?/?`                         ¦ 1.5                 ¦ 1 1/2
            "Due" dddd, mmm d yyyy          ¦ 45720               ¦ Due Tuesday, Mar 4 2025
            [$-40C]d mmmm yyyy;@            ¦ 45720               ¦ 4 mars 2025
            yyyy"年"m"月"d"日"               ¦ 45720               ¦ 2025年3月4日
            DD.MM.YY hh:mm                  ¦ 45746.10416666666   ¦ 30.03.25 02:30
            h:mm AM/PM                      ¦ 0.75                ¦ 6:00 PM
            [h]:mm:ss                       ¦ 1.5                 ¦ 36:00:00
            mm:ss.00                        ¦ 0.000714120370      ¦ 01:01.70
            yyyy-mm-dd                      ¦ -3                  ¦ -3
            """)
    void aNumberReadsAsItIsShown(String code, String value, String shown) {
        String styles = "<numFmts><numFmt numFmtId='164' formatCode='" + Documents.escape(code)
                + "'/></numFmts><cellXfs><xf numFmtId='164'/></cellXfs>";

        assertThat(markdown(xlsx("<sheetData><row><c><v>" + value + "</v></c></row></sheetData>", styles)))
                .contains("| " + shown + " |");
    }

    @Test
    void theStandardDateHasOneMeaning() {
        String row = "<row><c><v>45720</v></c><c t='d'><v>2025-03-05T00:00:00Z</v></c></row>";

        assertThat(markdown(xlsx("<sheetData>" + row + "</sheetData>", "<cellXfs><xf numFmtId='14'/></cellXfs>")))
                .contains("| 2025-03-04 | 2025-03-05 |");
    }

    @Test
    void aFormulaWithoutAValueIsMentioned() {
        assertThat(markdown(xlsx("<sheetData><row><c><v>1</v></c><c><f>A1</f><v/></c></row></sheetData>", "")))
                .endsWith("formulas that were saved without their values.");
    }

    @Test
    void anOldWorkbookGivesTheValuesOfItsFormulas() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (HSSFWorkbook workbook = new HSSFWorkbook()) {
            HSSFRow row = workbook.createSheet("S").createRow(0);
            row.createCell(0).setCellFormula("\"al\"&\"ways\"");
            row.createCell(1).setCellFormula("1<2");
            workbook.getCreationHelper().createFormulaEvaluator().evaluateAll();
            workbook.write(file);
        }

        assertThat(markdown(file.toByteArray())).contains("| always | TRUE |");
    }

    @Test
    void aCellAtTheLastRowAndColumnCostsNothing() {
        String rows =
                "<sheetData><row><c><v>1</v></c><c><v>2</v></c></row><row r='1048576'><c r='XFD1048576'><v>3</v></c></row>"
                        + "</sheetData><mergeCells><mergeCell ref='C2:XFC1048576'/></mergeCells>";
        String repeated =
                "<spreadsheet><table name='S'><table-row><table-cell value='1'/><table-cell value='2'/></table-row>"
                        + "<table-row number-rows-repeated='1048574'><table-cell number-columns-repeated='16384'/></table-row>"
                        + "<table-row><table-cell number-columns-repeated='16383'/><table-cell value='3'/></table-row>"
                        + "</table></spreadsheet>";

        assertThat(List.of(markdown(xlsx(rows, "")), markdown(Documents.odf(repeated))))
                .containsOnly("## S\n\n| 1 | 2 | |\n| --- | --- | --- |\n| | | 3 |");
    }

    @Test
    void everyChunkOfALongSheetHasItsHeader() {
        String rows = IntStream.range(0, 2000)
                .mapToObj(row -> "<row r='%d'><c><v>%d</v></c><c><v>7</v></c></row>".formatted(4 + row + row / 50, row))
                .collect(Collectors.joining());
        String header =
                "<row><c t='str'><v>Stock</v></c></row><row><c t='str'><v>Part</v></c><c t='str'><v>Left</v></c></row>";
        Page page = Documents.read(xlsx("<sheetData>" + header + rows + "</sheetData>", ""));

        assertThat(Document.of(page).chunks())
                .filteredOn(chunk -> chunk.text().contains("| 7 |"))
                .hasSizeGreaterThan(3)
                .allSatisfy(chunk -> assertThat(chunk.text()).contains("| Part | Left |"));
    }

    @Test
    void aSheetPastTheLimitIsCutBetweenTwoRows() {
        String cells = "<table-cell number-columns-repeated='10'><p>Přívoz 12345</p></table-cell>";
        Page page =
                Documents.read(Documents.odf("<spreadsheet><table name='S'><table-row number-rows-repeated='200000'>"
                        + cells + "</table-row></table></spreadsheet>"));

        assertThat(page.truncationReason().orElseThrow()).contains("20 million characters");
        assertThat(page.markdown().length()).isBetween(19_000_000, MarkdownWriter.MAX_LENGTH);
        assertThat(page.markdown().endsWith("\n|" + " Přívoz 12345 |".repeat(10)))
                .isTrue();
    }

    @Test
    void aCellThatItsFormatHidesIsLeftOutAndMentioned() {
        String styles =
                "<numFmts><numFmt numFmtId='164' formatCode=';;;'/></numFmts><cellXfs><xf/><xf numFmtId='164'/></cellXfs>";
        String row =
                "<row><c><v>1</v></c><c s='1' t='inlineStr'><is><t>Secret</t></is></c><c s='1' t='b'><v>1</v></c><c s='1'><v>2</v></c></row>";

        assertThat(markdown(xlsx("<sheetData>" + row + "</sheetData>", styles)))
                .isEqualTo("## S\n\n| 1 |\n| --- |\n\nLeft out of this document: hidden text.");
    }

    @Test
    void aRelativeLinkInAnOpenDocumentSheetLeadsBesideTheFile() {
        String cell = "<table-cell><p><a href='../fares.pdf'>Fares</a></p></table-cell>";

        assertThat(markdown(
                        Documents.odf("<spreadsheet><table><table-row>" + cell + "</table-row></table></spreadsheet>")))
                .contains("[Fares](https://example.com/files/fares.pdf)");
    }

    @Test
    void aHeaderHasNoCodesAndIsLeftOutIfNoPageShowsIt() {
        String header = "&L&\"Arial,Bold\"&14&KFF00002025 R&&D &Bplan&B&R&K01+034Draft for the board&P+1&G";
        String margins = "<headerFooter differentFirst='1'><oddHeader>" + Documents.escape(header) + "</oddHeader>"
                + "<evenHeader>Secret, since it is turned off</evenHeader>"
                + "<firstFooter>Only on the_x000D_\nfirst page</firstFooter></headerFooter>";

        assertThat(markdown(xlsx("<sheetData><row><c><v>1</v></c></row></sheetData>" + margins, "")))
                .endsWith("footers\n\n- 2025 R&D plan\n- Draft for the board\n- Only on the  \n  first page");
    }
}

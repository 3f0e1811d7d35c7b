package dev.webctx.pdf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares PDFs with the HTML that they were made from: {@code ledger} by LibreOffice 7.4, the others by a browser. */
class PrintedPagesTest {
    private static final Pattern ROW = Pattern.compile("<tr><t[dh]>(.*?)(?=<tr>|</thead>|</table>|\\R)");

    @ParameterizedTest
    @CsvSource({
        "report, true, 170",
        "report, false, 170",
        "long-tables, true, 170",
        "long-tables, false, 170",
        "ledger, true, 57",
        "ledger, false, 57"
    })
    void everyRowIsInItsColumns(String name, boolean tagged, int moreRowsThan) throws IOException {
        String pdf = new String(resource(name + ".pdf"), ISO_8859_1);
        // A key of the same length keeps the file's offsets right.
        String file = tagged ? pdf : pdf.replace("/StructTreeRoot ", "/UnknownEntries ");
        List<String> expected = ROW.matcher(new String(resource(name + ".html"), UTF_8))
                .results()
                .map(row -> ("| " + row.group(1).replaceAll("<t[dh]>", " | ") + " |").replace("  ", " "))
                .toList();

        String markdown = TestPdf.read(file.getBytes(ISO_8859_1)).markdown();

        assertThat(markdown.lines().filter(line -> line.startsWith("|") && !line.matches("[-| ]+")))
                .hasSizeGreaterThan(moreRowsThan)
                .containsExactlyElementsOf(expected);
    }

    @Test
    void scriptsKeepTheirMeaning() throws IOException {
        assertThat(TestPdf.read(resource("report.pdf")).markdown())
                .contains(
                        "10 m<sup>2</sup>, H<sub>2</sub>O, and 10<sup>6</sup> requests. Revenue was 45<sup>1</sup> million.");
        assertThat(TestPdf.read(resource("ledger.pdf")).markdown())
                .contains("4 × 10<sup>5</sup> m<sup>3</sup> of water", "CO<sub>2</sub>");
    }

    private static byte[] resource(String name) throws IOException {
        try (InputStream input = PrintedPagesTest.class.getResourceAsStream(name)) {
            return input.readAllBytes();
        }
    }
}

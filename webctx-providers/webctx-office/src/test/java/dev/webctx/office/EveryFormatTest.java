package dev.webctx.office;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.api.Anchor;
import dev.webctx.api.Page;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** LibreOffice wrote one text, one workbook and one presentation in each format, and each must read the same. */
class EveryFormatTest {
    private static final String HANDBOOK = """
            # Ferry handbook

            A crossing takes forty minutes.[1] The deck has **300** m<sup>2</sup>.

            \\# Přívoz, паром, 渡し船 \\<b> \s
            See the [timetable](https://example.com/times?day=1#noon).

            ## 1. Boarding

            1. Buy a ticket
               - (a) at the pier
               - (b) on board
                 - cash only
            2. Queue

            Then:

            3. Board

            ```
            if late:
                wait()
            ```

            ## 2. Fares

            | Route | Who | Fare |
            | --- | --- | --- |
            | North | Adult<br>or \\| dog | 4 |
            | North | | 2 |
            | All others | | day<br>9 |

            Speed is%s here.

            The end.

            Mind the gap.

            ## Notes

            1. Longer in fog.

            ## Comments

            - Measure it again.

            ## Headers and footers

            - Harbour Company, internal

            Left out of this document: hidden text%s.""";

    private static final String SEASON = """
            ## The season

            - More riders
              - by [bike](https://example.com/bike)
            - Less fog

            > Speaker notes:
            >
            > Thank the crew.

            ## Plans

            1. Paint
            2. Sail

            | Pier | Month |
            | --- | --- |
            | East | May |
            | East | June |

            %s## Headers and footers

            - Harbour Company, internal

            Left out of this document: hidden slides%s.""";

    @ParameterizedTest
    @ValueSource(strings = {"docx", "odt", "fodt", "rtf", "doc"})
    void aText(String format) {
        Page page = Documents.read(Documents.fixture("handbook." + format));
        boolean equationIsAnObject = format.equals("doc");

        assertThat(page.markdown())
                .isEqualTo(HANDBOOK.formatted(
                        equationIsAnObject ? "" : " $\\frac{\\sqrt{s}}{t^{2}}$",
                        equationIsAnObject ? ", embedded objects" : ""));
        assertThat(page.title()).isEqualTo("Ferry handbook");
        assertThat(page.truncated()).isFalse();
        assertThat(page.anchors()).contains(new Anchor(page.markdown().indexOf("## 2. Fares"), "fares"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"xlsx", "ods", "xls"})
    void aWorkbook(String format) {
        Page page = Documents.read(Documents.fixture("fares." + format));

        assertThat(page.markdown()).isEqualTo("""
                ## Fares 2025

                Price list

                | Route | Fare | Share | Valid |
                | --- | --- | --- | --- |
                | North | 1,234.50 EUR | 12.5% | seit dem 4. März 2025 |
                | North | 2,469.00 EUR | | always |
                | [South](https://example.com/south) | 0.1 | #DIV/0! | \\*a\\* \\| [b\\](c) |

                | Pier | Berths |
                | --- | --- |
                | East | 2 |

                ## Comments

                - Fares 2025, B6: To be raised.

                ## Headers and footers

                - Harbour & Sons, internal
                - Prices include tax

                Left out of this document: hidden rows, hidden columns, hidden sheets.""");
        assertThat(page.anchors()).startsWith(new Anchor(0, "sheet=Fares 2025"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"pptx", "odp", "fodp", "ppt"})
    void aPresentation(String format) {
        Page page = Documents.read(Documents.fixture("season." + format));
        boolean chartIsAnObject = format.equals("ppt");
        String chart = chartIsAnObject ? "" : """
                Chart: Riders

                | | North |
                | --- | --- |
                | May | 120 |
                | June | 135.5 |

                """;

        assertThat(page.markdown()).isEqualTo(SEASON.formatted(chart, chartIsAnObject ? ", embedded objects" : ""));
        assertThat(page.title()).isEqualTo("The season");
        assertThat(page.anchors())
                .extracting(Anchor::fragment)
                .containsExactly("slide=1", "slide=3", "headers-and-footers");
    }

    @Test
    void aBook() {
        assertThat(Documents.markdown(Documents.fixture("handbook.epub")))
                .startsWith("## Ferry handbook")
                .contains("[timetable](https://example.com/times?day=1#noon)", "Longer in fog.")
                .doesNotContain("is free");
    }
}

package dev.webctx.html;

import static dev.webctx.html.Conversions.markdown;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.webctx.api.Anchor;
import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import java.net.URI;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MarkdownTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "snake_case_name and a_b",
                "R&D in C:\\Users",
                "2 * 3 < 7 > 1",
                "a[0] and [1]",
                "#1 costs $5, or ~$6!",
                "-1 or 3.14",
                "_private"
            })
    void escapesNothingThatIsSafe(String text) {
        assertThat(markdown("<p>" + text.replace("&", "&amp;") + "</p>")).isEqualTo(text);
    }

    @Test
    void keepsTheNumbersOfItems() {
        assertThat(markdown("<ol start=3><li>c<li value=7>g<li>h</ol><ol reversed><li>b<li>a</ol>"))
                .isEqualTo("3. c\n\n7) g\n8) h\n\n2. b\n\n1) a");
    }

    @Test
    void nestsASublistThatStandsBesideItsItem() {
        assertThat(markdown("<ul><li>a</li><ul><li>b</li></ul><li><input type=checkbox checked disabled> c</li></ul>"))
                .isEqualTo("- a\n  - b\n- [x] c");
    }

    @Test
    void quotesAWarningUnderItsTitle() {
        assertThat(markdown("<div class='admonition warning'><p class=admonition-title>Warning</p><p>Hot.</p></div>"))
                .isEqualTo("> **Warning**\n>\n> Hot.");
    }

    @Test
    void repeatsACellThatSpansRows() {
        assertThat(markdown("<table><caption>Plans</caption><tr><th>A<th>B<tr><td>1<td rowspan=2>x<tr><td>2</table>"))
                .isEqualTo("Plans\n\n| A | B |\n| --- | --- |\n| 1 | x |\n| 2 | x |");
    }

    @Test
    void keepsPowersApartFromTheirBase() {
        assertThat(markdown("10<sup>3</sup> m")).isEqualTo("10<sup>3</sup> m");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<math><msup><mi>α</mi><mn>2</mn></msup></math>",
                "<span class=mwe-math-element><span style='display:none'><math alttext='{\\displaystyle \\alpha ^{2}}'></math></span><img alt=x src=x.svg></span>",
                "<span class=arithmatex>\\(\\alpha ^{2}\\)</span>",
                "<img class=latex alt='\\alpha ^{2}' src=x.png>",
                "<script src=mathjax.js></script>$\\alpha ^{2}$",
                "<mjx-container><mjx-math aria-hidden=true>α2</mjx-math><mjx-assistive-mml><math><msup><mi>α</mi><mn>2</mn></msup></math></mjx-assistive-mml></mjx-container>"
            })
    void writesAFormulaOnceAsTex(String html) {
        assertThat(markdown(html)).isEqualTo("$\\alpha ^{2}$");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<h2>Title<a class=anchor href='#t'>§</a></h2>",
                "<h2><a class=header href='#t'>Title</a></h2>",
                "<h2><a class=header-anchor href='#t'><b>Title</b></a></h2>",
                "<h2>Title<span class=mw-editsection>[<a href=/edit>edit</a>]</span></h2>",
                "<h2>Title <a href='#t'><svg><title>Link</title></svg><span class=sr-only>Section titled Title</span></a></h2>",
                "<div role=heading aria-level=2>Title</div>"
            })
    void leavesPermalinksOutOfHeadings(String html) {
        assertThat(markdown(html)).isEqualTo("## Title");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<span style='DISPLAY : none !important'>x</span>",
                "<span style='position:absolute; left:-9999px'>x</span>",
                "<span style='font-size:0'>x</span>",
                "<span style='opacity: 0'>x</span>",
                "<span class=sr-only>x</span>",
                "<span class=mw-redirectedfrom>(Redirected from x)</span>",
                "<span class='d-none'>x</span>",
                "<style>.aside, #b { display: none }</style><span class=aside>x</span>",
                "<noscript>x</noscript><dialog>x</dialog>",
                "\u202E\uDB40\uDC78"
            })
    void leavesOutWhatNobodySees(String hidden) {
        assertThat(markdown("<div>Seen" + hidden + "</div>")).isEqualTo("Seen");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<div class='hidden md:block'>Seen</div>",
                "<div hidden=until-found>Seen</div>",
                "<button aria-controls=a></button><div id=a hidden>Seen</div>",
                "<div class=accordion-body style='display:none'>Seen</div>",
                "<div style='opacity:0;transform:translateY(9px)'>Seen</div>",
                "<style>@media print { .a { display: none } }</style><p class=a>Seen</p>",
                "<style>.a { display: none } .a.open { display: block }</style><p class='a open'>Seen</p>",
                "<div><template shadowrootmode=open>Seen</template></div>"
            })
    void keepsWhatAVisitorCanSee(String html) {
        assertThat(markdown(html)).isEqualTo("Seen");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ../a/./b?x=1#y      | [t](https://example.com/a/b?x=1#y)
            ../../../a          | [t](https://example.com/a)
            //cdn.example.com/a | [t](https://cdn.example.com/a)
            '#part'             | [t](https://example.com/docs/page#part)
            ?page=2             | [t](https://example.com/docs/page?page=2)
            mailto:a@example.com| [t](mailto:a@example.com)
            javascript:go(1)    | t
            data:text/html,x    | t
            """)
    void makesLinksAbsolute(String href, String expected) {
        assertThat(markdown("<a href='" + href + "'>t</a>")).isEqualTo(expected);
    }

    @Test
    void findsALazyImageAndSkipsATrackingPixel() {
        assertThat(markdown("<img alt='A [b]' src='data:,' data-src=a.png><img src=t.gif width=1 height=1>"))
                .isEqualTo("![A \\[b\\]](https://example.com/docs/a.png)");
    }

    @Test
    void leavesOutLinksAndImagesOnRequest() {
        ReadOptions textOnly = ReadOptions.builder().links(false).images(false).build();

        Page page =
                HtmlConverter.create().convert("<p>See <a href=a>this</a>.<img src=a.png>", Conversions.URL, textOnly);

        assertThat(page.markdown()).isEqualTo("See this.");
    }

    @Test
    void anchorsLeadToTheirLines() {
        Page page = Conversions.wholePage("""
                <p>Intro</p><section id=tasks><span id=old-name></span><h2>Tasks</h2>
                <dl><dt class=sig id=asyncio.gather>gather()<dd><a name=notes></a><p>Runs them.</dl>
                <table><tr><th>A<th>B<tr id=row><td>1<td>2</table></section>""");

        assertThat(page.anchors())
                .extracting(
                        Anchor::fragment,
                        anchor -> page.markdown()
                                .substring(anchor.offset())
                                .lines()
                                .findFirst()
                                .orElseThrow())
                .containsExactly(
                        tuple("old-name", "## Tasks"),
                        tuple("tasks", "## Tasks"),
                        tuple("asyncio.gather", "`gather()`"),
                        tuple("notes", "Runs them."),
                        tuple("row", "| 1 | 2 |"));
    }

    @Test
    void aLinkLosesTheVisitorsSessionId() {
        assertThat(markdown("<p><a href='a.jsp;jsessionid=0A1B?x=1'>A</a> <a href='/b?PHPSESSID=abc&id=7#top'>B</a>"))
                .isEqualTo("[A](https://example.com/docs/a.jsp?x=1) [B](https://example.com/b?id=7#top)");
    }

    @ParameterizedTest
    @CsvSource({
        "https://example.com/(S(abc123))/docs/a.aspx, b.aspx, https://example.com/docs/b.aspx",
        "https://example.com/docs/a.jsp;jsessionid=0A1B, #top, https://example.com/docs/a.jsp#top",
        "https://example.com/docs/a?PHPSESSID=abc, #top, https://example.com/docs/a#top",
        "https://example.com/docs/a, /(S(abc123))/docs/b.aspx, https://example.com/docs/b.aspx"
    })
    void aLinkKeepsNoSessionIdOfThePageOrInItsPath(URI page, String reference, String target) {
        assertThat(HtmlConverter.create()
                        .convert("<p><a href='" + reference + "'>A</a>", page)
                        .markdown())
                .isEqualTo("[A](" + target + ")");
    }
}

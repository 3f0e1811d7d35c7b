package dev.webctx.html;

import static dev.webctx.html.Conversions.markdown;
import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.api.ReadOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a visitor learns from icons, styles and scripts must read the same in the markdown. */
class FactsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            <i class='fa fa-check'></i><span class=visually-hidden>Enthalten</span>   | Enthalten
            <svg role=img aria-label='Not offered'><path d='M1 1'/></svg>             | Not offered
            <svg><title>Supported</title><path d='M1 1'/></svg>                       | Supported
            <div><span title=Partly><svg></svg></span></div>                          | Partly
            <img src=/i/17.png alt=Yes>                                               | Yes
            <img src=/i/a.svg alt=Beta width=24>                                      | Beta
            <img src='/i/green-tick.svg?v=2' alt=''>                                  | ✓
            <i class='fa-solid fa-circle-check fa-2x'></i>                            | ✓
            <i class='bi bi-x-lg'></i>                                                | ✗
            <span class=material-icons>close</span>                                   | ✗
            <svg class='lucide lucide-minus'></svg>                                   | –
            <svg data-testid=CheckIcon></svg>                                         | ✓
            <svg><use href='/sprite.svg#icon-cross'/></svg>                           | ✗
            <svg><path d='m4.5 12.75l6 6 9-13.5'/></svg>                              | ✓
            <input type=checkbox checked disabled>                                    | ✓
            <svg><path d='M3 3h9'/></svg>                                             | (icon 1)
            <a href=/a.zip aria-label=Download><svg></svg></a>                        | [Download](https://example.com/a.zip)
            <img src=/photo.jpg alt=Tent>                                             | ![Tent](https://example.com/photo.jpg)
            5 GB<span class=sr-only> of storage</span>                                | 5 GB
            """)
    void saysWhatAnIconInACellMeans(String cell, String expected) {
        assertThat(markdown("<table><tr><th>Feature<th>Pro<tr><td>Backups<td>" + cell + "</table>"))
                .endsWith("| Backups | " + expected + " |");
    }

    @Test
    void readsATableMadeOfRoles() {
        assertThat(markdown("""
                <div role=table><div role=row><span role=columnheader>Plan</span><span role=columnheader>API</span></div>
                <div role=rowgroup><div role=row><div role=cell>Free</div><div role=cell><i class=icon-no></i></div></div></div></div>""")).isEqualTo("| Plan | API |\n| --- | --- |\n| Free | ✗ |");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            <ul><li><i class='fas fa-times'></i> Phone support</ul>                       | - ✗ Phone support
            <ul><li><i class='fas fa-check'></i> Phone support</ul>                       | - Phone support
            <ul class=inline-task-list><li class=checked>Rotate keys</ul>                 | - [x] Rotate keys
            <ul><li data-checked=false><label><input type=checkbox></label>Rotate</ul>    | - [ ] Rotate
            <ul class=task-list><li><input type=checkbox checked><label>Ship</label></ul> | - [x] Ship
            <ul><li data-checked=true><div><p><b>Ship</b> it</p></div></ul>               | - [x] **Ship** it
            <ul><li><div class='checkbox checkbox-off'></div><span>Ship</span></ul>       | - [ ] Ship
            <ul><li><label><input type=checkbox checked> Ship</label></ul>                | - [x] Ship
            <ul><li><span role=checkbox aria-checked=false></span>Ship</ul>               | - [ ] Ship
            <ul><li><input type=checkbox> Red</ul>                                        | - Red
            """)
    void keepsTheStateOfAnItem(String html, String expected) {
        assertThat(markdown(html)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            <div style='display:flex'><b>limit</b><span>number</span></div>                       | **limit** number
            <div><span class=a_name>limit</span><span class=a_kind>number</span></div>            | limit number
            <div><span>limit</span><span>number</span><span>optional</span></div>                 | limit number optional
            <div><code>limit</code><span>number</span></div>                                      | `limit` number
            <div class=d-flex><code>limit</code><code>int</code></div>                            | `limit` `int`
            <h3>limit<span class='badge bg-info'>beta</span></h3>                                 | ### limit beta
            <p>limit<span class=classifier>int</span></p>                                         | limit int
            <p>limit<span style='margin-left:4px'>int</span></p>                                  | limit int
            <div><span class=verb>GET</span><span class=route>/users</span></div>                 | GET /users
            <p><span class=c1>un</span><span class=c2>broken</span></p>                           | unbroken
            <p><span style='color:red'>un</span><span style='color:blue'>broken</span></p>        | unbroken
            <p>An <span class=hit>un</span><span class=rest>broken</span> word</p>                | An unbroken word
            <p class=flex><span>H</span><span>i</span></p>                                        | Hi
            <p class=flex><span>$</span><span>19</span><span>.99</span><span>/month</span></p>    | $19.99/month
            """)
    void setsBadgesApartButSplitsNoWord(String html, String expected) {
        assertThat(markdown(html)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<span class='text-sm line-through'>80 €</span> 60 €",
                "<span class=text-decoration-line-through>80 €</span> 60 €",
                "<span style='TEXT-DECORATION-LINE: line-through'>80 €</span> 60 €",
                "<span class='price price--compare'>80 €</span> 60 €",
                "<span class=Card_compareAtPrice__x1>80 €</span> 60 €",
                "<span class=old-price><span>80 €</span></span> 60 €",
                "<span class=was-price><s>80 €</s> 60 €</span>",
                "<style>.sale .p1 { text-decoration: line-through }</style><p class=sale><span class=p1>80 €</span> 60 €"
            })
    void strikesOutAFormerPrice(String html) {
        assertThat(markdown(html)).isEqualTo("~~80 €~~ 60 €");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<span class='hover:line-through'>80 € 60 €</span>",
                "<span class=has-compare-price>80 €</span> 60 €",
                "<span class=compare-price>80 € 60 €</span>",
                "<span class=bold-price>80 €</span> 60 €",
                "<style>.sale .p1 { text-decoration: line-through }</style><span class=p1>80 €</span> 60 €"
            })
    void strikesOutNoCurrentPrice(String html) {
        assertThat(markdown(html)).isEqualTo("80 € 60 €");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <s>80 €</s><span>60 €</span>     | ~~80 €~~ 60 €
            <b>£60</b><del>£80</del>         | **£60** ~~£80~~
            <s>¥800</s>600円                 | ~~¥800~~ 600円
            Was<s>$80</s>                    | Was<del>$80</del>
            <del>周一营业。</del>周二营业。  | <del>周一营业。</del>周二营业。
            """)
    void strikesOutTextThatTouchesItsNeighbour(String html, String expected) {
        assertThat(markdown(html)).isEqualTo(expected);
    }

    @Test
    void strikesOutABlockAndALink() {
        assertThat(markdown("<p class=line-through>$9</p><a class=strike href=/a>$8</a>"))
                .isEqualTo("~~$9~~\n\n~~[$8](https://example.com/a)~~");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            10<sup>6</sup> and CO<sub>2</sub>                    | 10<sup>6</sup> and CO<sub>2</sub>
            10<span style='vertical-align:super'>6</span>        | 10<sup>6</sup>
            10<sup>−</sup><sup>6</sup>                           | 10<sup>−6</sup>
            2<sup>2<sup>n</sup></sup>                            | 2<sup>2^n</sup>
            45<sup><a href=#note>1</a></sup> million             | 45<sup>1</sup> million
            <a href=/big>10<sup>6</sup></a>                      | 10<sup>6</sup>
            1871<sup><a href=#note>[2]</a></sup>                 | 1871[2]
            Java<sup>®</sup>                                     | Java®
            """)
    void keepsRaisedAndLoweredTextApart(String html, String expected) {
        ReadOptions noLinks = ReadOptions.builder().wholePage(true).links(false).build();

        assertThat(HtmlConverter.create()
                        .convert(html, Conversions.URL, noLinks)
                        .markdown())
                .isEqualTo(expected);
    }

    @Test
    void keepsPowersInCode() {
        assertThat(markdown("<pre>s[0]*31<sup>n-1</sup> + 2<sup>8</sup> + x<sub>i</sub></pre>"))
                .isEqualTo("```\ns[0]*31^(n-1) + 2^8 + x_i\n```");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<span class=twoslash><span>run</span><div class='twoslash-popup-container not-content'><pre>run(): void</pre></div></span>",
                "<span class=tooltip>run<span class=tooltiptext>Starts it</span></span>",
                "<span class=name>run<span class=tooltip>Starts it</span></span>",
                "<span>run<span role=tooltip>Starts it</span></span>",
                "<span>run<span popover>Starts it</span></span>",
                "<span class=a>run<div class=hover-card><code>run(): void</code></div></span>",
                "<span class=group>run<span class='absolute invisible group-hover:visible'>Starts it</span></span>",
                "<span class=tooltip title='Starts it'>run</span>",
                "<data-lsp lsp='function run(): void'>run</data-lsp>"
            })
    void splicesNoTooltipIntoCode(String name) {
        assertThat(markdown("<pre><code>await " + name + "()</code></pre>")).isEqualTo("```\nawait run()\n```");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {".t { display: none }", ".w .t { visibility: hidden } .w:hover > .t { visibility: visible }"})
    void splicesNoTooltipIntoCodeThatOnlyAStyleSheetHides(String sheet) {
        assertThat(markdown("<style>" + sheet
                        + "</style><pre><span class=w>run<span class=t>Starts it</span></span>()</pre>"))
                .isEqualTo("```\nrun()\n```");
    }

    @Test
    void splicesNoTooltipIntoASentence() {
        assertThat(markdown("<p>Call <code>run<span class=tooltip-content>Starts it</span>()</code> once."))
                .isEqualTo("Call `run()` once.");
    }

    @Test
    void unmasksWhatCloudflareTookForMail() {
        String masked = "<span class=__cf_email__ data-cfemail=107150723e73>[email&#160;protected]</span>";

        assertThat(markdown("<code>" + masked + "</code> <a href='/cdn-cgi/l/email-protection#107150723e73'>" + masked
                        + "</a>"))
                .isEqualTo("`a@b.c` [a@b.c](mailto:a@b.c)");
        assertThat(markdown("<span data-cfemail=xyz>[email protected]</span>")).isEqualTo("[email protected]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<h2>Title <a href=#t><span aria-hidden=true>🔗</span><span class=sr-only>Permalink to Title</span></a></h2>",
                "<h2><a href=#t> <span>🔗️</span> <span class=x1>Link to this section</span> </a>Title</h2>",
                "<h2>Title<a href='/docs/page#t'>⚓<span hidden>Anchor</span></a></h2>",
                "<h2>Title<button><span>📌</span><span class=visually-hidden>Share</span></button></h2>",
                "<div><h2>Title</h2><a href=#t><span>🔗</span><span class=x1>Section titled Title</span></a></div>"
            })
    void leavesOutAPermalinkThatIsAnEmoji(String html) {
        assertThat(markdown(html)).isEqualTo("## Title");
    }

    @Test
    void keepsAnEmojiThatIsPartOfAHeading() {
        assertThat(markdown("<h2><a href=#t><span>🔗</span> Links</a></h2>")).isEqualTo("## 🔗 Links");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<p style='font-size:1px'><b>x</b></p>",
                "<p style='opacity:.01'>x</p>",
                "<p style='color:rgba(0, 0, 0, 0)'>x</p>",
                "<p style='color:white;background:#FFF'>x</p>",
                "<div style='background-color:rgb(0,0,0)'><p style='color:#000'>x</p></div>",
                "<table bgcolor=white><tr><td><font color=#ffffff>x</font></table>",
                "<p style='max-height:0;overflow:hidden'>x</p>",
                "<p style='width:1px;height:1px;overflow:hidden'>x</p>",
                "<p style='clip-path:inset(100%)'>x</p>",
                "<p style='transform:scale(0)'>x</p>",
                "<p style='scale:0'>x</p>",
                "<p style='content-visibility:hidden'>x</p>",
                "<p style='position:absolute;right:9999px'>x</p>",
                "<p style='position:fixed;top:-100vh'>x</p>",
                "<p style='position:absolute;left:-999em'>x</p>",
                "<p style='margin-left:-10000px'>x</p>",
                "<style>p.k { font-size: 0 }</style><p class=k>x</p>",
                "<style>#k { color: #eee; background: #eee }</style><p id=k>x</p>"
            })
    void leavesOutTextThatAStyleHides(String hidden) {
        assertThat(markdown("<p>Seen</p>" + hidden)).isEqualTo("Seen");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<p style='color:#fff'>Seen</p>",
                "<div style='background:#fff'><a class=button style='color:#fff'>Seen</a></div>",
                "<p style='color:transparent;background:linear-gradient(red,blue);background-clip:text'>Seen</p>",
                "<div style='font-size:0'><span style='font-size:14px'>Seen</span></div>",
                "<div style='height:0;padding-bottom:56%;overflow:hidden'>Seen</div>",
                "<details><div style='display:none;overflow:hidden;height:0px'>Seen</div></details>",
                "<button></button><div style='height:0;overflow:hidden'><p>Seen</p></div>",
                "<style>.in { opacity: 0; animation: in 1s forwards }</style><p class=in>Seen</p>",
                "<p class='abstract mathjax'>Seen</p>"
            })
    void keepsTextThatOnlySeemsHidden(String html) {
        assertThat(markdown(html)).isEqualTo("Seen");
    }

    @Test
    void readsAPageThatAStyleSheetHidesUntilItsScriptHasRun() {
        String text = "The ferry leaves the north pier every hour and takes forty minutes to cross.";

        assertThat(markdown(
                        "<style>.box { visibility: hidden } .trap { display: none }</style><div class='outer box'><div class=box><h1>Ferries</h1><p>"
                                + text + "</p><p class=trap>x</p></div></div>"))
                .isEqualTo("# Ferries\n\n" + text);
    }

    @Test
    void putsStreamedContentInPlaceOfItsFallback() {
        assertThat(markdown("""
                <p>Before</p><!--$?--><template id=B:1a></template><p>One moment</p><!--/$--><p>After</p>
                <div hidden id=S:1a><h2>Fares</h2><template id=P:1b></template></div>
                <div hidden id=S:1b><p>Children go free.</p></div>""")).isEqualTo("Before\n\n## Fares\n\nChildren go free.\n\nAfter");
    }

    @Test
    void keepsTheAnswerThatAQuestionUnfolds() {
        assertThat(markdown("<button>Do you ship abroad?</button><p class=hidden>Yes.</p>"))
                .isEqualTo("Do you ship abroad?\n\nYes.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<button>Why?</button><div hidden>Tides.</div>",
                "<h3><button>Why?</button></h3><div hidden>Tides.</div>",
                "<dl><dt>Why?<dd style='display:none'>Tides.</dl>"
            })
    void keepsTheAnswerToAShortQuestion(String html) {
        assertThat(markdown(html)).endsWith("Tides.");
    }

    @Test
    void putsSlottedTextInItsSlot() {
        assertThat(markdown("""
                <x-card><template shadowrootmode=open><h2><slot name=title>Untitled</slot></h2>
                <p>Holds <slot></slot> at most.</p><p><slot name=foot>No notes.</slot></p></template><b>9 kg</b><span slot=title>Shelf</span><i slot=none>Unseen</i></x-card>""")).isEqualTo("## Shelf\n\nHolds **9 kg** at most.\n\nNo notes.");
    }

    @Test
    void passesSlottedCodeThroughNestedShadowRoots() {
        assertThat(markdown("<x-a>make all<template shadowrootmode=open><x-b><template shadowrootmode=open>"
                        + "<pre>$ <slot></slot></pre></template><slot></slot></x-b></template></x-a>"))
                .isEqualTo("```\n$ make all\n```");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<img alt=a src=/i/spacer.gif data-lazy=/a.jpg>",
                "<img alt=a src=/i/loading.gif data-actualsrc=/a.jpg>",
                "<amp-img alt=a src=/a.jpg></amp-img>",
                "<figure><div class=shimmer></div><noscript><img alt=a src=/a.jpg></noscript></figure>",
                "<figure><img alt=a data-src=/a.jpg><noscript><img alt=a src=/a.jpg></noscript></figure>",
                "<img alt=a src=/i/placeholder.svg data-srcset='/a.jpg 1x, /b.jpg 2x'>",
                "<img alt=a src='data:,'><noscript><img src=/a.jpg></noscript>",
                "<picture><source srcset='/a.jpg 600w'><img alt=a></picture>"
            })
    void findsTheImageBehindAPlaceholder(String html) {
        assertThat(markdown(html)).isEqualTo("![a](https://example.com/a.jpg)");
    }

    @Test
    void writesAnEquationTableAsFormulas() {
        assertThat(markdown(
                        "<table><tr><td><math alttext='|a|'></math><td><math alttext='=b'></math><td>(2.1)</table>"))
                .isEqualTo("$|a|$ $=b$ (2.1)");
    }

    @Test
    void readsAListingThatStandsInAScript() {
        assertThat(
                        markdown(
                                "<p>Run</p><script type=syntaxhighlighter class='brush: sql; gutter: false'><![CDATA[SELECT 1 < 2;]]></script>"))
                .isEqualTo("Run\n\n```sql\nSELECT 1 < 2;\n```");
    }

    @Test
    void readsConfluenceMacros() {
        assertThat(markdown("""
                <div class='confluence-information-macro confluence-information-macro-note'><p>Back up first.</p></div>
                <pre data-syntaxhighlighter-params='brush: sql; gutter: true'>DROP TABLE t;</pre>""")).isEqualTo("> Back up first.\n\n```sql\nDROP TABLE t;\n```");
    }

    @Test
    void leavesOutReadingsAndTagCharacters() {
        assertThat(
                        markdown(
                                "<h2><ruby>東京<rp>(</rp><rt>とうきょう</rt><rp>)</rp></ruby>駅\uDB40\uDC41</h2><pre>a\uDB40\uDC41</pre>"))
                .isEqualTo("## 東京駅\n\n```\na\n```");
    }
}

package dev.webctx.html;

import static dev.webctx.html.Conversions.markdown;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CodeTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                // Pygments, with inline numbers and with a table
                "<div class='highlight-go'><div class=highlight><pre><span class=linenos>1</span>a\n<span class=linenos>2</span>\n<span class=linenos>3</span>  b\n</pre></div></div>",
                "<div class='language-go highlight'><table class=highlighttable><tr><th colspan=2></th></tr><tr><td class=linenos><pre>1\n2\n3</pre></td><td class=code><pre><code>a\n\n  b</code></pre></td></tr></table></div>",
                // Chroma
                "<table class=lntable><tr><td class=lntd>\n<pre><code><span class=lnt>1\n</span><span class=lnt>2\n</span></code></pre></td>\n<td class=lntd>\n<pre><code data-lang=go><span class=line><span class=cl>a\n</span></span><span class=line><span class=cl>\n</span></span><span class=line><span class=cl>  b\n</span></span></code></pre></td></tr></table>",
                // Rouge
                "<div class='language-go'><pre><code><table class=rouge-table><tr><td class='rouge-gutter gl'><pre class=lineno>1\n2\n3\n</pre></td><td class=rouge-code><pre>a\n\n  b\n</pre></td></tr></table></code></pre></div>",
                // Docusaurus
                "<pre class='prism-code language-go'><code><span class=token-line>a<br></span><span class=token-line><span style='display:inline-block'></span><br></span><span class=token-line>  b<br></span></code></pre><button aria-label='Copy code'>Kopieren</button>",
                // Shiki, with and without line ends
                "<div class=language-go><span class=lang>go</span><pre><code><span class=line>a</span>\n<span class=line></span>\n<span class=line>  b</span></code></pre><div class=line-numbers-wrapper><span>1</span><br><span>2</span></div></div>",
                "<pre data-language=go><code><span class=line>a</span><span class=line></span><span class=line>  b</span></code></pre>",
                // A row for each line
                "<table data-lang=go><tr><td class=blob-num></td><td class=blob-code>a</td></tr>\n<tr><td class=blob-num></td><td class=blob-code></td></tr>\n<tr><td class=blob-num></td><td class=blob-code>  b</td></tr></table>",
                // SyntaxHighlighter
                "<div class='syntaxhighlighter go'><table><tr><td class=gutter><div class=line>1</div></td><td class=code><div class=container><div class=line><code>a</code></div><div class=line>&nbsp;</div><div class=line><code>&nbsp;&nbsp;</code><code>b</code></div></div></td></tr></table></div>",
                // MediaWiki, Pandoc, MDN, and code with no pre
                "<div class='mw-highlight mw-highlight-lang-go'><pre>a\r\n\r\n  b\r\n</pre></div>",
                "<pre class='sourceCode go'><code><span id=l1><a href='#l1'></a>a</span>\n<span></span>\n<span>  b</span></code></pre>",
                "<div><span class=language-name>Go</span></div><pre class='brush: go notranslate'>a<br><br>  b</pre>",
                "<div><code class=language-go>a\n\n  b</code></div>"
            })
    void recoversTheSourceAndItsLanguage(String html) {
        assertThat(markdown(html).replace(" \n", "\n")).isEqualTo("```go\na\n\n  b\n```");
    }

    @Test
    void keepsNumbersThatAreCode() {
        assertThat(markdown("<pre class=line-numbers><code>1\n<span class=m>2</span></code></pre>"))
                .isEqualTo("```\n1\n2\n```");
    }

    @Test
    void putsEachTabUnderItsLabel() {
        String docusaurus =
                "<div><ul role=tablist><li role=tab>npm<li role=tab>Yarn</ul><div><div role=tabpanel><pre>one</pre></div><div role=tabpanel hidden><pre>two</pre></div></div></div>";
        String material =
                "<div class=tabbed-set><div class=tabbed-labels><label>npm</label><label>Yarn</label></div><div class=tabbed-content><div class=tabbed-block><pre>one</pre></div><div class=tabbed-block><pre>two</pre></div></div></div>";

        assertThat(markdown(docusaurus))
                .isEqualTo(markdown(material))
                .isEqualTo("**npm**\n\n```\none\n```\n\n**Yarn**\n\n```\ntwo\n```");
    }

    @Test
    void writesASignatureAsOneCodeSpan() {
        assertThat(markdown("<dl><dt class=sig><em>class</em> a.<a href=x>B</a>(<em>*args</em>)<dd>Makes one.</dl>"))
                .isEqualTo("`class a.B(*args)`\n\nMakes one.");
    }

    @Test
    void keepsALinkInsideCode() {
        assertThat(markdown("<code><a href=List.html>List</a></code>"))
                .isEqualTo("[`List`](https://example.com/docs/List.html)");
    }

    @Test
    void movesAListingOutOfItsCell() {
        assertThat(markdown("<table><tr><th>Do<th>How<tr><td>Loop<td><pre>for x:\n  y</pre></table>"))
                .isEqualTo("| Do | How |\n| --- | --- |\n| Loop | `for x:` … |\n\n```\nfor x:\n  y\n```");
    }
}

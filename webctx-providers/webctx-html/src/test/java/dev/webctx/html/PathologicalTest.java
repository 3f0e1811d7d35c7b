package dev.webctx.html;

import static dev.webctx.html.Conversions.mainContent;
import static dev.webctx.html.Conversions.markdown;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PathologicalTest {
    @Test
    void readsNestingAHundredThousandDeep() {
        assertThat(mainContent("<div>".repeat(100_000) + "At the bottom")).isEqualTo("At the bottom");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<b><i>",
                "<blockquote>",
                "<ul><li>",
                "<table><tr><td>",
                "<h2><a href=a>",
                "<pre>",
                "<math><mrow>",
                "<span class=math>"
            })
    void readsTagsThatAreNeverClosed(String tags) {
        assertThat(mainContent((tags + "word ").repeat(3000))).contains("word").hasSizeLessThan(300_000);
    }

    @Test
    void boundsAbsurdSpans() {
        String row = "<tr><td colspan=2000000000 rowspan=99999999999>a<td>b";

        assertThat(markdown("<table><tr><th>A<th>B" + row.repeat(100)))
                .contains("| a |")
                .hasSizeLessThan(5000);
    }

    @Test
    void refusesAMillionSiblings() {
        assertThat(catchThrowableOfType(WebContextException.class, () -> markdown("<p>x</p>".repeat(1_000_000)))
                        .reason())
                .isEqualTo(Reason.TOO_LARGE);
    }

    @Test
    void refusesMarkdownThatOutgrowsItsPage() {
        String html = "<base href=/" + "a".repeat(10_000) + "/>" + "<a href=b>x</a> ".repeat(3000);

        assertThat(catchThrowableOfType(WebContextException.class, () -> markdown(html))
                        .reason())
                .isEqualTo(Reason.TOO_LARGE);
    }

    @Test
    void aStrayCdataSectionOrSelfClosedScriptSwallowsNothing() {
        assertThat(markdown("<script src=a.js /><p>One<![CDATA[></p><p>Two")).isEqualTo("One\n\nTwo");
    }

    @ParameterizedTest
    @ValueSource(strings = {"list-nested", "table-block-cells", "forum-thread", "code-line-number-gutter"})
    void aPageSavedAnotherWayReadsTheSame(String name) throws IOException {
        String html = Files.readString(Path.of("src/test/resources/cases", name, "page.html"));
        String upperCase = Pattern.compile("</?\\w+")
                .matcher(html)
                .replaceAll(tag -> tag.group().toUpperCase(Locale.ROOT));
        String minified = html.replaceAll(">\\s+<(?!span|/pre)", "><");

        assertThat(Stream.of(html.replace("\n", "\r\n"), html.replace('\n', '\r'), "\uFEFF" + html, upperCase, minified)
                        .map(Conversions::mainContent))
                .containsOnly(mainContent(html));
    }
}

package dev.webctx.html;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.api.Page;
import dev.webctx.testkit.FakeReply;
import org.junit.jupiter.api.Test;

class LinkedDataTest {
    private static final String FIRST =
            "The lighthouse on the outer rock was lit again on Friday, after nine dark years.";
    private static final String SECOND = "Volunteers carried the new lens up the tower in sixty pieces, and spent the"
            + " whole of the winter fitting them together by hand.";

    @Test
    void anArticleInAGraphReplacesAShell() {
        String json = """
                {"@graph": [{"@type": "WebSite"}, {"@type": ["BlogPosting"], "headline": "Light &amp; lens",
                 "articleBody": "<p>%s</p>
                 <h2>The work</h2><p>%s <a href='/lens'>More<\\/a></p>"}]}""".formatted(FIRST, SECOND);

        assertThat(read(json, "<div id=root>Loading…</div>").markdown())
                .isEqualTo("# Light & lens\n\n%s\n\n## The work\n\n%s [More](https://example.com/lens)"
                        .formatted(FIRST, SECOND));
    }

    @Test
    void aTeaserIsCompletedWithoutRepeatingItAndTextStaysText() {
        Page page = read(article(FIRST + "\\n" + SECOND + "\\n# 1 < 2", ""), "<h1>Light</h1><p>" + FIRST + "</p>");

        assertThat(page.markdown()).isEqualTo("# Light\n\n" + FIRST + "\n\n" + SECOND + "\n\n\\# 1 < 2");
    }

    @Test
    void anArticleThatIsInTheHtmlComesFromThere() {
        Page page =
                read(article(FIRST + " " + SECOND, ""), "<p>" + FIRST + "<p>" + SECOND.replace("new", "<b>new</b>"));

        assertThat(page.markdown()).isEqualTo(FIRST + "\n\n" + SECOND.replace("new", "**new**"));
    }

    @Test
    void theArticlesOfAListAreNotThePage() {
        String post = article(FIRST + " " + SECOND, "");

        assertThat(read("[" + post + "," + post + "]", "<h1>All posts</h1><p>Two so far.")
                        .markdown())
                .doesNotContain("Volunteers");
    }

    @Test
    void anArticleForSubscribersStaysATeaserAndSaysSo() {
        Page page = read(article(FIRST + " " + SECOND, ", \"isAccessibleForFree\": \"False\""), "<p>" + FIRST);

        assertThat(page.markdown()).isEqualTo(FIRST);
        assertThat(page.truncated()).isTrue();
        assertThat(page.truncationReason().orElseThrow()).contains("paywall");
    }

    private static String article(String body, String more) {
        return "{\"@type\": \"NewsArticle\", \"headline\": \"Light\", \"articleBody\": \"" + body + "\"" + more + "}";
    }

    private static Page read(String json, String body) {
        return Conversions.read(
                Conversions.URL.toString(),
                FakeReply.html("<script type=application/ld+json>" + json + "</script>" + body
                        + "<script src=a.js></script>"));
    }
}

package dev.webctx.html;

import static dev.webctx.html.Conversions.mainContent;
import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.testkit.FakeReply;
import org.junit.jupiter.api.Test;

/** Content that stands where a page's frame usually does. */
class RecallTest {
    private static final String PROSE =
            "<p>A call is tried three times, and the pause between two tries doubles each time.</p>".repeat(30);

    @Test
    void aManualKeepsItsSideNotesButNotItsSideMenus() {
        String html = """
                <meta name=generator content="Docusaurus v3.1.0"><main><h1>Retries</h1>%s
                <aside><p>A request that changes data is never tried a second time.</p></aside>
                <aside><a href=/timeouts>Timeouts</a> <a href=/proxies>Proxies</a></aside></main>""".formatted(PROSE);

        assertThat(mainContent(html)).contains("never tried a second time").doesNotContain("Proxies");
    }

    @Test
    void aLastSectionThatIsOnlyAPictureKeepsItsHeading() {
        String text =
                "<p>The ferry leaves the north pier every hour, and takes about forty minutes to reach the island.</p>";

        assertThat(mainContent("<article><h1>Ferries</h1>" + text + text.replace("north", "south")
                        + "<h2>Route</h2><img src=/route.png alt=Map></article>"))
                .endsWith("## Route\n\n![Map](https://example.com/route.png)");
    }

    @Test
    void anApiViewerKeepsTheEntriesOnItsButtons() {
        String swagger = """
                <button id=skip-to-content>Skip to content</button><div class=swagger-ui><h1>Lamps</h1>%s
                <button><span>Authorize</span><svg></svg></button><h3>comments</h3>
                <button><span>GET</span><div>/comments</div></button></div>""";
        String redoc = """
                <div class=redoc-wrap><div class=menu-content><a href=https://example.org/>Docs by a vendor</a></div>
                <div class=api-content><h1>Lamps</h1>%s<button><b>404</b><p>No such lamp</p></button></div></div>""";

        assertThat(mainContent(swagger.formatted(PROSE)))
                .contains("### comments", "GET", "/comments")
                .doesNotContain("Authorize", "Skip");
        assertThat(mainContent(redoc.formatted(PROSE)))
                .contains("404", "No such lamp")
                .doesNotContain("vendor");
    }

    @Test
    void aReferencePageKeepsTheShortSectionsAfterItsLongTable() {
        StringBuilder rows = new StringBuilder();
        for (int i = 0; i < 60; i++) {
            rows.append(
                    "<tr><td><code>limit" + i + "</code><td><p>Limit " + i
                            + " sets how many requests the connector takes before it closes the connection and waits for the client.</p>");
        }
        String html =
                "<div id=content><h2>Connector</h2><div class=text><p>The connector takes requests from a web server that stands in front of it, and passes each of them on to the engine that it belongs to.</p></div>"
                        + "<h3>Attributes</h3><div class=text><table><tr><th>Name<th>Meaning" + rows + "</table></div>"
                        + "<h3>Inherited</h3><div class=text><ul><li>compression<li>maxCookieCount</ul></div></div>";

        assertThat(mainContent(html)).endsWith("### Inherited\n\n- compression\n- maxCookieCount");
    }

    @Test
    void aHeaderThatWasNeverClosedHidesNothing() {
        String html = "<script src=/app.js></script><header><a href=/>Home</a><main><h1>Retries</h1>" + PROSE;

        assertThat(Conversions.read(Conversions.URL.toString(), FakeReply.html(html))
                        .markdown())
                .contains("tried three times")
                .doesNotContain("Home");
    }
}

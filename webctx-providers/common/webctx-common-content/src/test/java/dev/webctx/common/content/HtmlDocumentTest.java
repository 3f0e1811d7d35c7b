package dev.webctx.common.content;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.api.SiteLink;
import dev.webctx.spi.Response;
import java.net.URI;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HtmlDocumentTest {
    private static final URI URL = URI.create("https://example.com/docs/page");

    @Test
    void findsLinksAndFramesAgainstTheBase() {
        HtmlDocument document = HtmlDocument.parse("""
                <base href=/v2/><link rel='Canonical nofollow' href=page><h1>Guide</h1>
                <a href=a>First</a><a href=a#x>Again</a><a href=b#y>Section</a><a rel='ugc nofollow' href=c>Spam</a>
                <a href=mailto:a@example.com>Mail</a><iframe src=d></iframe>""", URL, () -> {});

        assertThat(document.links())
                .containsExactly(
                        SiteLink.of(URI.create("https://example.com/v2/a"), "First", null),
                        SiteLink.of(URI.create("https://example.com/v2/b")),
                        SiteLink.of(URI.create("https://example.com/v2/d")));
        assertThat(document.canonical()).contains(URI.create("https://example.com/v2/page"));
        assertThat(document.title()).isEqualTo("Guide");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                       | <meta name=ROBOTS content='NOINDEX, follow'>         | true  | false
            ''                                       | <meta name=robots content=none>                      | true  | true
            ''                                       | <meta name=robots content='max-image-preview: none'> | false | false
            ''                                       | <meta name=otherbot content=noindex>                 | false | false
            max-snippet: 20, nofollow                | ''                                                   | false | true
            otherbot: noindex, nofollow              | ''                                                   | false | false
            otherbot: nofollow, webctx: noindex      | ''                                                   | true  | false
            """)
    void readsRobotsDirectives(String header, String html, boolean noIndex, boolean noFollow) {
        HtmlDocument document = HtmlDocument.of(response(Map.of("X-Robots-Tag", List.of(header)), html), () -> {});

        assertThat(List.of(document.noIndex(), document.noFollow())).containsExactly(noIndex, noFollow);
    }

    @Test
    void aDocumentThatIsHandedOverIsTakenOnce() {
        Response response = response(Map.of(), "<p>Text");
        HtmlDocument document = HtmlDocument.of(response, () -> {});

        document.handOver(response);

        assertThat(HtmlDocument.of(response(Map.of(), "<p>Text"), () -> {})).isNotSameAs(document);
        assertThat(HtmlDocument.of(response, () -> {})).isSameAs(document);
        assertThat(HtmlDocument.of(response, () -> {})).isNotSameAs(document);
    }

    private static Response response(Map<String, List<String>> headers, String html) {
        return Response.of(URL, 200, headers, html.getBytes(UTF_8));
    }
}

package dev.webctx.html;

import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.api.Page;
import dev.webctx.testkit.FakeReply;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;

class FeedTest {
    private static final String URL = "https://example.com/feed";

    @Test
    void readsRssAsBlogsWriteIt() {
        Page page = read("text/xml", """
                <?xml version="1.0"?><?xml-stylesheet href="a.xsl"?>
                <rss version="2.0"><channel><title>Rope & Sail</title><description>Notes</description><language>en</language>
                <item><title>List&lt;T&gt; *knots*</title><link>https://example.com/2026/knots/</link>
                <pubDate>Mon, 02 Mar 2026 09:00:00 GMT</pubDate><dc:creator><![CDATA[The bosun]]></dc:creator>
                <description>Short</description><enclosure url="/a.mp3" type="audio/mpeg"/>
                <content:encoded><![CDATA[<style>p{display:none}</style><h1>Bowline</h1><p>See <a href="b">this</a>.
                <img alt="" src="data:image/png;base64,AAAA"><pre>tie()]]></content:encoded></item>
                <item><guid>https://example.com/2</guid><description>It&amp;#8217;s plain</description></item>
                </channel></rss>""");

        assertThat(page.title()).isEqualTo("Rope & Sail");
        assertThat(page.language()).contains("en");
        assertThat(page.markdown()).isEqualTo("""
                # Rope & Sail

                Notes

                ## [List\\<T> \\*knots\\*](https://example.com/2026/knots/)

                Mon, 02 Mar 2026 09:00:00 GMT · The bosun

                ### Bowline

                See [this](https://example.com/2026/knots/b).

                ```
                tie()
                ```

                [Attachment](https://example.com/a.mp3)

                ## [Untitled entry](https://example.com/2)

                It’s plain""");
    }

    @Test
    void readsEachKindOfAtomText() {
        Page page = read("application/xml", """
                <a:feed xmlns:a="http://www.w3.org/2005/Atom" xml:base="/log/"><a:title>Log</a:title>
                <a:entry><a:title type="html">&lt;b>One&lt;/b></a:title><a:link rel="edit" href="e"/><a:link href="1"/>
                <a:content type="xhtml"><x:div><x:p>Very <x:em>calm</x:em></x:p></x:div></a:content></a:entry>
                <a:entry><a:title>Two</a:title><a:summary>Use &lt;b>bold&lt;/b></a:summary></a:entry></a:feed>""");

        assertThat(page.markdown()).startsWith("# Log\n\n## [One](https://example.com/log/1)\n\nVery *calm*\n\n## Two");
        assertThat(Rendered.of(page.markdown()).text()).endsWith("Use <b>bold</b>");
    }

    @Test
    void readsRssOneInItsDeclaredEncoding() {
        byte[] feed = """
                <?xml version="1.0" encoding="ISO-8859-2"?>
                <rdf:RDF xmlns="http://purl.org/rss/1.0/"><channel><title>Łódź</title></channel>
                <item><title>Żagle</title><link>https://example.com/z</link></item></rdf:RDF>""".getBytes(Charset.forName("ISO-8859-2"));

        assertThat(Conversions.read(URL, FakeReply.of("application/rdf+xml", feed))
                        .markdown())
                .isEqualTo("# Łódź\n\n## [Żagle](https://example.com/z)");
    }

    @Test
    void readsJsonFeed() {
        assertThat(read("application/feed+json", """
                        {"version": "https://jsonfeed.org/version/1.1", "title": "Log",
                         "items": [{"title": "One", "url": "/1", "content_text": "Calm"}]}""").markdown())
                .isEqualTo("# Log\n\n## [One](https://example.com/1)\n\nCalm");
    }

    @Test
    void linksAnAttachmentOnlyToItsOwnAddress() {
        Page rss = read("application/rss+xml", """
                <rss><channel><title>Log</title><item><title>One</title>
                <enclosure url="" type="image/png"/><atom:link rel="enclosure" href="/a.mp3"/>
                </item></channel></rss>""");
        Page json = read("application/feed+json", """
                {"version": "https://jsonfeed.org/version/1.1", "title": "Log",
                 "items": [{"title": "One", "attachments": [{"url": ""}, {"url": "/a.mp3"}]}]}""");

        assertThat(rss.markdown()).isEqualTo("# Log\n\n## One\n\n[Attachment](https://example.com/a.mp3)");
        assertThat(json.markdown()).isEqualTo(rss.markdown());
    }

    @Test
    void saysThatAFeedIsEmpty() {
        assertThat(read("application/rss+xml", "<rss><channel><title>Log</title></channel></rss>")
                        .markdown())
                .isEqualTo("# Log\n\nThe feed has no entries.");
    }

    private static Page read(String type, String feed) {
        return Conversions.read(URL, FakeReply.of(type, feed));
    }
}

package dev.webctx.site;

import static dev.webctx.site.Sites.HOME;
import static dev.webctx.site.Sites.map;
import static dev.webctx.site.Sites.page;
import static dev.webctx.site.Sites.paths;
import static dev.webctx.site.Sites.sitemap;
import static dev.webctx.site.Sites.sitemapIndex;
import static dev.webctx.site.Sites.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.Scope;
import dev.webctx.WebContext;
import dev.webctx.api.Limits;
import dev.webctx.api.MapOptions;
import dev.webctx.api.SiteLink;
import dev.webctx.api.SiteMap;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import java.net.URI;
import java.nio.charset.Charset;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PublishedPagesTest {
    private final FakeWeb site = FakeWeb.create().html(HOME, page("Home"));

    @Test
    void listsASitemapWithoutRequestingItsPages() {
        site.on(
                HOME + "sitemap.xml",
                sitemap(HOME + "b", HOME + "a", HOME + "a/", HOME + "index.html", HOME + "logo.png"));

        assertThat(paths(map(site))).containsExactly("/", "/b", "/a");
        assertThat(site.requestedUrls())
                .containsExactlyInAnyOrder(HOME + "robots.txt", HOME, HOME + "llms.txt", HOME + "sitemap.xml");
    }

    @Test
    void describesASitemapsPageByItsTwinInLlmsTxt() {
        site.on(HOME + "sitemap.xml", sitemap(HOME + "setup"))
                .on(
                        HOME + "llms.txt",
                        text("# Docs", "- [Set *up*](/setup.md): first `steps`", "- [More](/api/llms.txt)"))
                .on(HOME + "api/llms.txt", text("- [Calls](calls)"));

        assertThat(map(site).links())
                .containsExactly(
                        SiteLink.of(URI.create(HOME), "Home", null),
                        SiteLink.of(URI.create(HOME + "setup"), "Set up", "first steps"),
                        SiteLink.of(URI.create(HOME + "api/calls"), "Calls", null));
    }

    @Test
    void takesBareUrlsFromLlmsTxt() {
        site.on(HOME + "llms.txt", text("- Setup: " + HOME + "set_up/", "", "See also (" + HOME + "faq)."));

        assertThat(paths(map(site))).containsExactly("/", "/set_up/", "/faq");
    }

    @Test
    void saysThatASitemapBreaksOff() {
        site.on(HOME + "sitemap.xml", text("<urlset><url><loc>/a</loc></url><url><loc>/ins"));

        SiteMap map = map(site);

        assertThat(paths(map)).containsExactly("/", "/a");
        assertThat(map.truncationReason().orElseThrow()).contains("/sitemap.xml", "read only in part");
    }

    @Test
    void keepsTheOrderOfAnIndexWhicheverSitemapArrivesFirst() {
        site.on(HOME + "sitemap.xml", sitemapIndex("/slow.xml", "/quick.xml"))
                .on(HOME + "slow.xml", sitemap("/first").delayedBy(Duration.ofMillis(100)))
                .on(HOME + "quick.xml", sitemap("/second"));

        assertThat(paths(map(site))).containsExactly("/", "/first", "/second");
    }

    @Test
    void staysUnderTheUrlAskedFor() {
        site.on(HOME + "sitemap.xml", sitemap("/docs/a", "/docs-old/b", "/blog/c"));

        assertThat(paths(map(site, HOME + "docs", MapOptions.defaults()))).containsExactly("/docs/a");
    }

    @Test
    void putsTheSitesOtherSpellingsOnTheOriginThatAnswered() {
        site.on(HOME + "robots.txt", text("Sitemap: http://www.example.com/pages.xml"))
                .on(HOME + "pages.xml", sitemap("http://example.com/a", "https://www.example.com/b"));

        assertThat(paths(map(site))).containsExactly("/", "/a", "/b");
        assertThat(site.requestedUrls()).allMatch(url -> url.startsWith(HOME));
    }

    @Test
    void needsNoCrawlWhereTheHomePageLeadsToOnePageAmongOthers() {
        site.on(HOME, FakeReply.redirect("/welcome"))
                .html(HOME + "welcome", page("Welcome", "/a"))
                .on(HOME + "sitemap.xml", sitemap("/a"));

        assertThat(paths(map(site))).containsExactly("/welcome", "/a");
    }

    @Test
    void findsASitemapUnderARarerName() {
        site.on(HOME + "sitemap_index.xml", sitemapIndex("/posts.xml")).on(HOME + "posts.xml", sitemap("/post"));

        assertThat(paths(map(site))).containsExactly("/", "/post");
    }

    @Test
    void crawlsWhereTheSitemapNamesOnlyTheVersionsOfAManual() {
        site.on(HOME, FakeReply.redirect("/en/latest/"))
                .on(HOME + "sitemap.xml", sitemap("/en/latest/", "/en/1.0/"))
                .html(HOME + "en/latest/", page("Manual", "usage.html"))
                .html(HOME + "en/latest/usage.html", page("Usage"));

        assertThat(paths(map(site))).containsExactly("/en/latest/", "/en/1.0/", "/en/latest/usage.html");
    }

    @ParameterizedTest
    @CsvSource({"2, true", "3, false"})
    void isTruncatedOnlyIfTheLimitLeftAPageOut(int limit, boolean truncated) {
        site.on(HOME + "sitemap.xml", sitemap("/a", "/b"));

        SiteMap map = map(site, HOME, MapOptions.builder().limit(limit).build());

        assertThat(map.links()).hasSize(limit);
        assertThat(map.truncated()).isEqualTo(truncated);
    }

    @Test
    void visitsOnlyThePagesThatAStaleSitemapLacks() {
        site.html(HOME, page("Home", "/listed", "/new"))
                .html(HOME + "new", page("New", "/newer", "/listed"))
                .html(HOME + "newer", page("Newer"))
                .on(HOME + "sitemap.xml", sitemap("/listed"));

        assertThat(paths(map(site))).containsExactly("/", "/listed", "/new", "/newer");
        assertThat(site.requestedUrls()).doesNotContain(HOME + "listed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"""
            <feed xmlns="http://www.w3.org/2005/Atom"><link href="/blog"/><link rel="self" href="/feed"/>
            <entry><link rel="edit" href="/edit"/><source><link href="/source"/></source><link href='/a?x=1&amp;y=2'/></entry>
            <entry><link type="text/html" rel="alternate" href="/b"/><link rel="enclosure" href="/c"/></entry></feed>""", """
            <rss><channel><link>/blog</link><image><url>/logo</url><link>/blog</link></image>
            <item><itunes:image href="/cover"/><link>/a?x=1&amp;y=2</link><comments>/c</comments></item>
            <item><guid>https://example.com/b</guid></item>
            <item><guid isPermaLink="false">https://example.com/?p=3</guid></item></channel></rss>""", """
            <rdf:RDF><channel><link>/blog</link><items><rdf:li resource="/c"/></items></channel>
            <item rdf:about="/c"><link><![CDATA[/a?x=1&y=2]]></link></item><item><link>/b</link></item></rdf:RDF>"""})
    void takesAFeedsEntriesAsPages(String feed) {
        site.on(HOME + "robots.txt", text("Sitemap: /feed")).on(HOME + "feed", FakeReply.of("text/xml", feed));

        assertThat(paths(map(site))).containsExactly("/", "/a?x=1&y=2", "/b");
    }

    @ParameterizedTest
    @CsvSource({"ISO-8859-2, łódź, ''", "Shift_JIS, 東京, ' '", "UTF-16, münchen, ''", "UTF-16LE, münchen, ''"})
    void decodesASitemapByItsDeclaration(String charset, String word, String before) {
        String xml = before + "<?xml version='1.0' encoding='" + charset + "'?>" + Sites.urlset("/" + word);
        site.on(HOME + "sitemap.xml", FakeReply.of("application/xml", xml.getBytes(Charset.forName(charset))));

        assertThat(map(site).links()).extracting(link -> link.url().getPath()).containsExactly("/", "/" + word);
    }

    @Test
    void saysWhichSitemapItCouldNotRead() {
        site.on(HOME + "sitemap.xml", FakeReply.status(503), sitemap("/a", "/" + "b".repeat(200)));

        try (WebContext web = Sites.context(site)
                .limits(Limits.builder().retries(0).sitemapBytes(100).build())
                .build()) {
            assertThat(web.map(HOME).truncationReason().orElseThrow()).contains("/sitemap.xml", "503");
            assertThat(web.map(HOME).truncationReason().orElseThrow()).contains("/sitemap.xml", "larger");
        }
    }

    @Test
    void readsTheOriginsOwnFilesUnderAPathScopeAndSpendsTheLimitWithinIt() {
        site.on(HOME + "robots.txt", text("Sitemap: /all.xml"))
                .on(HOME + "all.xml", sitemap("/docs/x/1", "/docs/x/2", "/docs/x/3", "/docs/a"))
                .html(HOME + "docs/start.html", page("Start", "/docs/x/4", "/admin"));

        try (WebContext web = Sites.context(site)
                .scope(Scope.urls(HOME + "docs/start.html", HOME + "docs/a"))
                .build()) {
            SiteMap map = web.map(
                    HOME + "docs/start.html", MapOptions.builder().limit(2).build());

            assertThat(paths(map)).containsExactly("/docs/start.html", "/docs/a");
            assertThat(map.truncated()).isFalse();
        }
    }

    @Test
    void stopsInflatingAtTheSizeLimit() {
        String bomb = Sites.urlset("/early") + " ".repeat(1_000_000) + Sites.urlset("/late");
        site.on(HOME + "sitemap.xml", FakeReply.of("application/gzip", Sites.gzip(bomb)));

        try (WebContext web = Sites.context(site)
                .limits(Limits.builder().sitemapBytes(50_000).build())
                .build()) {
            SiteMap map = web.map(HOME);

            assertThat(paths(map)).containsExactly("/", "/early");
            assertThat(map.truncated()).isTrue();
        }
    }

    @Test
    void isTruncatedIfANamedSitemapIsOutOfOrder() {
        site.on(HOME + "sitemap.xml", sitemapIndex("/down.xml", "/up.xml"))
                .on(HOME + "down.xml", FakeReply.status(503))
                .on(HOME + "up.xml", sitemap("/a"));

        SiteMap map = map(site);

        assertThat(paths(map)).containsExactly("/", "/a");
        assertThat(map.truncated()).isTrue();
    }
}

package dev.webctx.site;

import static dev.webctx.site.Sites.HOME;
import static dev.webctx.site.Sites.map;
import static dev.webctx.site.Sites.page;
import static dev.webctx.site.Sites.paths;
import static dev.webctx.site.Sites.sitemap;
import static dev.webctx.site.Sites.sitemapIndex;
import static dev.webctx.site.Sites.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.WebContext;
import dev.webctx.api.Limits;
import dev.webctx.api.MapOptions;
import dev.webctx.api.SiteLink;
import dev.webctx.api.SiteMap;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import java.net.URI;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PublishedPagesTest {
    private final FakeWeb site =
            FakeWeb.create().html(HOME, page("Home", "/linked")).html(HOME + "linked", page("Linked"));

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
                .html(HOME + "welcome", page("Welcome", "/linked"))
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

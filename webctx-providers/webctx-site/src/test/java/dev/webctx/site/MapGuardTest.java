package dev.webctx.site;

import static dev.webctx.site.Sites.HOME;
import static dev.webctx.site.Sites.page;
import static dev.webctx.site.Sites.paths;
import static dev.webctx.site.Sites.sitemap;
import static dev.webctx.site.Sites.sitemapIndex;
import static dev.webctx.site.Sites.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.webctx.Scope;
import dev.webctx.WebContext;
import dev.webctx.api.Reason;
import dev.webctx.api.SiteMap;
import dev.webctx.api.WebContextException;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Nothing that a site publishes sends a request, or a look-up, to another host. */
class MapGuardTest {
    private final FakeWeb site = FakeWeb.create().html(HOME, page("Home", "/a")).html(HOME + "a", page("A"));

    static Stream<Arguments> pointersOutside() {
        return Stream.of(
                        "https://other.example/x",
                        "//sub.example.com/x",
                        "https://example.com.other.example/x",
                        "https://example.com@other.example/x",
                        "https://other.example\\@example.com/x",
                        "https://example.com:8443/x")
                .flatMap(target -> Stream.of(
                        Arguments.of("robots.txt", target, text("Sitemap: " + target)),
                        Arguments.of("sitemap.xml", target, sitemap(target)),
                        Arguments.of("sitemap.xml", target, sitemapIndex(target)),
                        Arguments.of("sitemap.xml", target, FakeReply.redirect(target)),
                        Arguments.of("llms.txt", target, text("- [X](" + target.replace("\\", "\\\\") + "/llms.txt)")),
                        Arguments.of("llms.txt", target, FakeReply.redirect(target)),
                        Arguments.of("a", target, FakeReply.redirect(target)),
                        Arguments.of("a", target, FakeReply.html(page("A", target))),
                        Arguments.of(
                                "a",
                                target,
                                FakeReply.html("<meta http-equiv=refresh content='0;url=" + target + "'>"))));
    }

    @ParameterizedTest(name = "{index}: {0} points to {1}")
    @MethodSource("pointersOutside")
    void contactsAndListsNoOtherHost(String file, String target, FakeReply reply) {
        SiteMap map = Sites.map(site.on(HOME + file, reply));

        assertThat(site.requestedUrls()).as(target).contains(HOME + file).allMatch(url -> url.startsWith(HOME));
        assertThat(site.lookups()).containsOnly("example.com");
        assertThat(paths(map)).isSubsetOf("/", "/a");
    }

    @Test
    void doesWithoutARobotsTxtThatRedirectsOutOfTheScope() {
        site.on(HOME + "robots.txt", FakeReply.redirect("https://other.example/robots.txt"));

        try (WebContext web =
                Sites.context(site).scope(Scope.hosts("example.com")).build()) {
            assertThat(paths(web.map(HOME))).containsExactly("/", "/a");
        }
        assertThat(site.lookups()).containsOnly("example.com");
    }

    @Test
    void followsNoMoveOutOfTheScope() {
        site.on(HOME, FakeReply.redirect("https://other.example/"));

        try (WebContext web =
                Sites.context(site).scope(Scope.hosts("example.com")).build()) {
            assertThat(catchThrowableOfType(WebContextException.class, () -> web.map(HOME))
                            .reason())
                    .isEqualTo(Reason.REFUSED);
        }
        assertThat(site.lookups()).containsOnly("example.com");
    }

    @Test
    void expandsNoEntity(@TempDir Path folder) throws IOException {
        Path secret = Files.writeString(folder.resolve("secret"), "marker");
        String doctype = """
                <!DOCTYPE urlset SYSTEM "https://other.example/x.dtd" [
                  <!ENTITY file SYSTEM "%s">
                  <!ENTITY word "marker">
                  <!ENTITY many "&word;&word;&word;">
                ]>
                """.formatted(secret.toUri());
        site.on(HOME + "sitemap.xml", FakeReply.of("text/xml", doctype + Sites.urlset("/&file;", "/&many;", "/plain")));

        assertThat(paths(Sites.map(site))).containsExactly("/", "/plain", "/a");
        assertThat(site.lookups()).containsOnly("example.com");
    }
}

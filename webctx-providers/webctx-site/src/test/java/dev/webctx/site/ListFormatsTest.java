package dev.webctx.site;

import static dev.webctx.site.Sites.HOME;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.api.SiteLink;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import java.net.URI;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.From;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;

/** Properties of the readers of sitemaps, llms.txt and pages. */
class ListFormatsTest {
    private final FakeWeb site = FakeWeb.create();

    @Property(seed = "1", tries = 60)
    void everySpellingOfASitemapGivesItsPages(
            @ForAll("paths") List<String> paths, @ForAll("spellings") String entry, @ForAll boolean gzipped) {
        String file = "\uFEFF\n"
                + paths.stream()
                        .map(path -> HOME + path.substring(1))
                        .map(url -> entry.replace("RAW", url).replace("ESCAPED", url.replace("&", "&amp;")))
                        .collect(joining("\r\n"));
        site.on(HOME + "sitemap.xml", FakeReply.of("text/xml", gzipped ? Sites.gzip(file) : file.getBytes(UTF_8)));

        assertThat(Sites.paths(Sites.map(site))).isEqualTo(paths);
    }

    @Property(seed = "2", tries = 40)
    void llmsTxtGivesEachItem(
            @ForAll("paths") List<String> paths, @ForAll @AlphaChars @StringLength(min = 1, max = 30) String words) {
        site.on(
                HOME + "llms.txt",
                Sites.text(
                        "# Site",
                        paths.stream()
                                .map(path -> "- [" + words + "](" + path + "): about " + words)
                                .collect(joining("\n"))));

        assertThat(Sites.map(site).links())
                .isEqualTo(paths.stream()
                        .map(path -> SiteLink.of(URI.create(HOME + path.substring(1)), words, "about " + words))
                        .toList());
    }

    @Property(seed = "3", tries = 100)
    void noJumbleOfMarkupBreaksAMap(@ForAll @Size(max = 30) List<@From("pieces") String> pieces) {
        String jumble = String.join("", pieces);
        site.html(HOME, "<title>Home</title>" + "Words enough. ".repeat(30) + jumble)
                .otherwise(request -> FakeReply.html(jumble));

        assertThat(Sites.paths(Sites.map(site))).startsWith("/").doesNotHaveDuplicates();
    }

    @Provide
    Arbitrary<List<String>> paths() {
        return Arbitraries.integers()
                .between(0, 9999)
                .map(number ->
                        "/p" + number + List.of("", "/", ".html", "?a=1&copy=2").get(number % 4))
                .list()
                .uniqueElements()
                .ofMinSize(1)
                .ofMaxSize(300);
    }

    @Provide
    Arbitrary<String> spellings() {
        return Arbitraries.of(
                "RAW",
                "<url><loc>ESCAPED</loc></url>",
                "<URL><LOC>\n RAW\n</LOC>",
                "<s:url><s:loc><![CDATA[RAW]]></s:loc><i:loc>/image</i:loc></s:url>",
                "<!-- <url><loc>/old</loc></url> --><url a='b'><image><loc>/image</loc></image><loc>ESCAPED</loc></url>");
    }

    @Provide
    Arbitrary<String> pieces() {
        return Arbitraries.of(
                "<url>",
                "<loc>",
                "</loc>",
                "<sitemap>",
                "<![CDATA[",
                "]]>",
                "<!--",
                "-->",
                "<",
                ">",
                "&",
                "&#0;",
                "%",
                "\n",
                "- [",
                "](",
                ")",
                "<a href=",
                "<base href=",
                "/a",
                "..",
                "https://",
                "[::",
                "\uD800",
                " ",
                "Sitemap: ");
    }
}

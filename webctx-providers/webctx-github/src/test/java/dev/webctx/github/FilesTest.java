package dev.webctx.github;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static dev.webctx.github.MockGitHub.lineAt;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.tomakehurst.wiremock.client.WireMock;
import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.spi.Call;
import dev.webctx.spi.Reader;
import dev.webctx.spi.Reading;
import dev.webctx.spi.Rung;
import dev.webctx.testkit.FakeReader;
import java.net.URI;
import java.nio.charset.Charset;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FilesTest {
    private static final String POINTER = "version https://git-lfs.github.com/spec/v1\noid sha256:ab\nsize %d\n";
    private static final String GUIDE =
            "# Guide\n\n## Set up\n\nSee [it][ref].\n\n### More\n\n```\n# no heading\n```\n\n## Set up\n\nAgain\n\n[ref]: ../a.md\n[unused]: b.md\n";

    @RegisterExtension
    final MockGitHub github = new MockGitHub();

    @Test
    void aFileCostsOneRawRequestWithoutTheToken() {
        github.builder().credential("GH_TOKEN", MockGitHub.TOKEN);
        github.raw("feature/x/src/my%20%C3%A4.py", "\uFEFFa = 1\r\n\r\nb = '```'\r\n");

        Page page = github.read("/blob/feature/x/src/my ä.py");

        assertThat(page.markdown()).isEqualTo("````python\na = 1\n\nb = '```'\n````");
        assertThat(page.finalUrl()).hasToString("https://github.com/o/r/blob/feature/x/src/my%20%C3%A4.py");
        assertThat(lineAt(page, "L3")).startsWith("b =");
        assertThat(github.requests()).containsExactly("/raw/o/r/feature/x/src/my%20%C3%A4.py");
    }

    @ParameterizedTest
    @CsvSource({"L2,b", "L2-L3,bc", "L3-L2,bc", "L2C1-L3C9,bc", "L3-L99,cd", "L0-L1,a"})
    void aFragmentPicksLinesEvenOfMarkdown(String fragment, String lines) {
        github.raw("main/a.md", "a\nb\nc\nd");

        Page page = github.read("/blob/main/a.md?plain=1#" + fragment);

        assertThat(page.markdown().replace("\n", "")).isEqualTo("```markdown" + lines + "```");
        assertThat(page.finalUrl()).hasFragment(fragment);
        assertThat(lineAt(page, "L" + (lines.charAt(0) - 'a' + 1))).isEqualTo(lines.substring(0, 1));
    }

    @Test
    void aFileKeepsItsLettersThoughGitHubCallsEveryFileUtf8() {
        byte[] saved = "Gericht;Preis\nKäsespätzle;9 €\n".getBytes(Charset.forName("windows-1252"));
        github.on(
                "/raw/o/r/main/menu.csv",
                WireMock.ok()
                        .withHeader("Content-Type", "text/plain; charset=utf-8")
                        .withBody(saved));

        assertThat(github.read("/blob/main/menu.csv").markdown()).contains("Käsespätzle;9 €");
    }

    @Test
    void aNotebookIsReadAsItsCells() {
        github.raw("main/a.ipynb", "{\"cells\": [{\"cell_type\": \"markdown\", \"source\": \"# Plots\"}]}");

        assertThat(github.read("/blob/main/a.ipynb").markdown()).isEqualTo("# Plots");
    }

    @Test
    void markdownKeepsItsFormAndGetsAbsoluteLinks() {
        github.raw(
                "main/docs/a.md",
                "# A\n\n[b](b.md#x) [root](/LICENSE) ![i](../i.png)\n\n<a href='c.md'><img src=\"l.svg\"></a>");

        assertThat(github.read("/blob/main/docs/a.md").markdown()).isEqualTo("""
                # A

                [b](https://github.com/o/r/blob/main/docs/b.md#x) [root](https://github.com/o/r/blob/main/LICENSE) \
                ![i](https://raw.githubusercontent.com/o/r/main/i.png)

                <a href="https://github.com/o/r/blob/main/docs/c.md">\
                <img src="https://raw.githubusercontent.com/o/r/main/docs/l.svg"></a>""");
    }

    @Test
    void aHeadingPicksItsSection() {
        github.raw("main/docs/g.md", GUIDE);

        assertThat(github.read("/blob/main/docs/g.md#set-up").markdown())
                .isEqualTo(
                        "## Set up\n\nSee [it][ref].\n\n### More\n\n```\n# no heading\n```\n\n[ref]: https://github.com/o/r/blob/main/a.md");
        assertThat(github.read("/blob/main/docs/g.md#user-content-set-up-1").markdown())
                .startsWith("## Set up\n\nAgain");
        Page whole = github.read("/blob/main/docs/g.md#renamed");
        assertThat(whole.markdown()).startsWith("# Guide");
        assertThat(whole.finalUrl()).hasNoFragment();
    }

    @Test
    void aVeryLongFileHasABoundedNumberOfAnchors() {
        github.raw("main/a.txt", "x\n".repeat(100_000) + "end");

        assertThat(github.read("/blob/main/a.txt").anchors()).hasSizeBetween(10_000, 20_000);
        assertThat(lineAt(github.read("/blob/main/a.txt#L100001"), "L100001")).isEqualTo("end");
    }

    @Test
    void followsAnLfsPointer() {
        github.raw("main/a.csv", POINTER.formatted(4));
        github.on("/raw/media/o/r/main/a.csv", ok("a,b\n"));

        assertThat(github.read("/blob/main/a.csv").markdown()).isEqualTo("```csv\na,b\n```");
    }

    @ParameterizedTest
    @CsvSource({"a.pdf, 206, %PDF-1.7, bytes=0-1023", "a.docx, 200, PK,"})
    void handsADocumentToTheNextReader(String name, int code, String start, String range) {
        github.on("/raw/o/r/main/" + name, status(code).withBody(start + "\n\0"));
        github.builder().allowPrivateAddresses(true).provider(new PathReader());

        assertThat(github.read("/blob/main/" + name).markdown()).isEqualTo("/raw/o/r/main/" + name);
        assertThat(github.received().get(0).getHeader("Range")).isEqualTo(range);
    }

    @ParameterizedTest
    @CsvSource({
        "missing.txt, NOT_FOUND, WEBCTX_GITHUB_PRIVATE",
        "short.txt#L5, NOT_FOUND, ends at line 1",
        "empty.txt, EMPTY, empty",
        "a.png, UNSUPPORTED, binary",
        "huge.bin, TOO_LARGE, Git LFS",
        "unserved.bin, UNSUPPORTED, Git LFS",
        "busy.txt, RATE_LIMITED, GH_TOKEN"
    })
    void saysWhyAFileCannotBeReadWithoutSpendingQuota(String name, Reason reason, String advice) {
        github.raw("main/short.txt", "a\n");
        github.raw("main/empty.txt", "");
        github.raw("main/a.png", "PNG\0\0");
        github.raw("main/huge.bin", POINTER.formatted(5_000_000_000L));
        github.raw("main/unserved.bin", POINTER.formatted(5));
        github.on("/raw/o/r/main/busy.txt", status(429));

        assertThat(github.failure("/blob/main/" + name))
                .hasMessageContaining(advice)
                .extracting(WebContextException::reason)
                .isEqualTo(reason);
        assertThat(github.requests()).allMatch(path -> path.startsWith("/raw/"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "/", ".git", "?tab=readme-ov-file#readme"})
    void aRepositoryGivesItsReadmeInOneRawRequest(String ending) {
        github.raw("HEAD/README.md", "# Widgets\n\n[Docs](docs/)");

        assertThat(github.read(ending).markdown())
                .isEqualTo("# Widgets\n\n[Docs](https://github.com/o/r/blob/HEAD/docs/)");
        assertThat(github.requests()).hasSize(1);
    }

    @Test
    void theApiFindsAReadmeOfAnotherNameAndElseListsTheRoot() {
        github.api("/contents", "[{'name':'a.c','type':'file'}]");
        assertThat(github.read("").markdown()).isEqualTo("# o/r\n\n- [a.c](https://github.com/o/r/blob/HEAD/a.c)");

        github.raw("HEAD/README.md", "docs/README.rst");
        github.api(
                "/readme", "{'type':'file','path':'docs/README.rst','encoding':'base64','content':'SGVs\\nbG8=\\n'}");
        assertThat(github.read("").markdown()).isEqualTo("```rst\nHello\n```");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tree", "blob"})
    void aFolderOnABranchWithASlashGivesItsListingAndReadme(String view) {
        github.api(
                "/git/matching-refs/heads/fix",
                "[{'ref':'refs/heads/fix/a'},{'ref':'refs/heads/fixes'},{'ref':'refs/heads/fix/ab'}]");
        github.api(
                "/contents/docs?ref=fix%2Fab", "[{'name':'README.md','type':'file'},{'name':'[x](y)','type':'dir'}]");
        github.raw("fix/ab/docs/README.md", "## Use\n\nRun it.");

        Page page = github.read("/" + view + "/fix/ab/docs");

        assertThat(page.markdown()).isEqualTo("""
                # o/r: docs

                - [\\[x\\](y)/](https://github.com/o/r/tree/fix/ab/docs/%5Bx%5D%28y%29)
                - [README.md](https://github.com/o/r/blob/fix/ab/docs/README.md)

                ## README

                ## Use

                Run it.""");
        assertThat(lineAt(page, "use")).isEqualTo("## Use");
        assertThat(github.read("/tree/fix/ab/docs#use").markdown()).isEqualTo("## Use\n\nRun it.");
    }

    @Test
    void marksAListingThatTheApiCut() {
        github.api(
                "/contents?ref=v1",
                Collections.nCopies(1_000, "{'name':'a','type':'file'}").toString());

        assertThat(github.read("/tree/v1").truncated()).isTrue();
    }

    @Test
    void saysWhereASubmoduleLeads() {
        github.api("/contents/lib?ref=main", "{'type':'submodule','submodule_git_url':'https://example.com/lib.git'}");

        assertThat(github.read("/tree/main/lib").markdown()).contains("Leads to: https://example.com/lib.git");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://github.com/o",
                "https://github.com/features/actions",
                "https://github.com/o/r/issues",
                "https://github.com/o/r/wiki/Home",
                "https://github.com/o/r/pull/7.diff",
                "https://github.com/o/r/compare/a..b",
                "https://github.com/o/r/releases/download/v1/a.zip",
                "https://github.com/o/r/tree/main/..%2F..%2Fother",
                "https://github.com:8443/o/r",
                "https://github.com.example.com/o/r",
                "https://gist.github.com/someone"
            })
    void leavesOtherUrlsToTheLadder(String url) {
        github.builder().provider(FakeReader.named("Next").onRung(Rung.LOCAL).page(url, "Title", "Text"));

        assertThat(github.read(url).reader()).isEqualTo("Next");
        assertThat(github.requests()).isEmpty();
    }

    @Test
    void aReadmeKeepsItsLettersToo() {
        byte[] saved = "# Käsespätzle\n\nFür 9 € gibt es Käse und Spätzle.\n".getBytes(Charset.forName("windows-1252"));
        github.on(
                "/raw/o/r/HEAD/README.md",
                ok().withHeader("Content-Type", "text/plain; charset=utf-8").withBody(saved));

        assertThat(github.read("").markdown()).startsWith("# Käsespätzle\n\nFür 9 €");
    }

    @Test
    void rtfAndALargeWorkbookInLfsGoToTheNextReader() {
        github.raw("main/a.rtf", "{\\rtf1 Text}");
        github.raw("main/a.xlsx", POINTER.formatted(30_000_000));
        github.on("/raw/media/o/r/main/a.xlsx", ok("PK\3\4\0"));
        github.builder().allowPrivateAddresses(true).provider(new PathReader());

        assertThat(github.read("/blob/main/a.rtf").markdown()).isEqualTo("/raw/o/r/main/a.rtf");
        assertThat(github.read("/blob/main/a.xlsx").markdown()).isEqualTo("/raw/media/o/r/main/a.xlsx");
    }

    /** Stands for the reader of a document, and gives the path that it was sent to. */
    private static final class PathReader implements Reader {
        @Override
        public String name() {
            return "PDF";
        }

        @Override
        public Rung rung() {
            return Rung.LOCAL;
        }

        @Override
        public Reading read(URI url, ReadOptions options, Call call) {
            return Reading.of(Page.builder(url, url.getPath()).build());
        }
    }
}

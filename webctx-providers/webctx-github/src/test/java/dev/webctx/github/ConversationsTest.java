package dev.webctx.github;

import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static dev.webctx.github.MockGitHub.json;
import static dev.webctx.github.MockGitHub.lineAt;
import static dev.webctx.github.MockGitHub.outline;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.WebContext;
import dev.webctx.api.Limits;
import dev.webctx.api.Page;
import dev.webctx.api.Reason;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import dev.webctx.testkit.TestWebContext;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConversationsTest {
    private static final String NEXT = "<https://elsewhere.example.com/?page=2>; rel=\"next\"";
    private static final String FILE =
            "{'filename':'a.c','status':'modified','additions':1,'deletions':0,'patch':'@@ -1 +1 @@\\n+x'}";
    private static final String PULL =
            "{'title':'Fix','state':'closed','merged':true,'body':null,'head':{'label':'ann:fix'},'changed_files':2}";
    private static final String THREAD =
            "{'id':5,'path':'a.c','line':null,'original_line':3,'diff_hunk':'+x','body':'Why?','user':{'login':'bo'}}";
    private static final String GIST = "/api/gists/0123456789abcdef0123";

    @RegisterExtension
    final MockGitHub github = new MockGitHub();

    @Test
    void anIssueGivesItsStateBodyAndEveryPageOfComments() {
        github.api("/issues/7", """
                {'title':'It *fails*','state':'closed','state_reason':'not_planned','body':'One\\r\\n\\r\\nTwo','user':null,
                 'labels':[{'name':'bug'}],'comments':2,'closed_at':null}""");
        github.on(
                "/api/repos/o/r/issues/7/comments?per_page=100&page=1",
                json("[{'id':1,'body':'```open','user':{'login':'ann'},'created_at':'2026-03-04'}]")
                        .withHeader("Link", NEXT));
        github.api("/issues/7/comments?per_page=100&page=2", "[{'id':2,'user':null}]");

        Page page = github.read("/issues/7");

        assertThat(page.markdown()).isEqualTo("""
                # It \\*fails\\* (o/r#7)

                - State: closed (not planned)
                - Opened by: ghost
                - Labels: bug

                > One
                >
                > Two

                ## Comments

                ### Comment by ann on 2026-03-04

                > ```open

                ### Comment by ghost""");
        assertThat(page.truncated()).isFalse();
        assertThat(lineAt(page, "issuecomment-2")).isEqualTo("### Comment by ghost");
        assertThat(github.received()).allSatisfy(request -> {
            assertThat(request.getHeader("Accept")).isEqualTo("application/vnd.github+json");
            assertThat(request.getHeader("X-GitHub-Api-Version")).isEqualTo("2022-11-28");
            assertThat(request.getHeader("User-Agent")).contains("webctx");
        });
    }

    @Test
    void anEndlessThreadIsBounded() {
        github.api("/issues/7", "{'title':'Long','comments':9000}");
        github.on(
                "/api/repos/o/r/issues/7/comments",
                json("[{'id':1,'body':'+1'}]").withHeader("Link", NEXT));

        assertThat(github.read("/issues/7").truncated()).isTrue();
        assertThat(github.requests()).hasSize(11);
    }

    @Test
    void aRateLimitHalfwayKeepsWhatCame() {
        github.api("/issues/7", "{'title':'Long','comments':150}");
        github.on("/api/repos/o/r/issues/7/comments", status(403).withHeader("x-ratelimit-remaining", "0"));
        assertThat(github.failure("/issues/7").reason()).isEqualTo(Reason.RATE_LIMITED);

        github.on(
                "/api/repos/o/r/issues/7/comments?per_page=100&page=1",
                json("[{'id':1,'body':'First'}]").withHeader("Link", NEXT));
        Page page = github.read("/issues/7");
        assertThat(page.markdown()).contains("> First", "Some comments are left out", "rate limit");
        assertThat(page.truncated()).isTrue();
        assertThat(page.truncationReason().orElseThrow()).contains("are left out");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/pull/7", "/issues/7"})
    void aPullGivesItsReviewsThreadsAndFiles(String url) {
        github.api("/issues/7", "{'title':'Fix','pull_request':{}}");
        github.api("/pulls/7", PULL);
        github.api("/issues/7/comments", "[]");
        github.api("/pulls/7/reviews", """
                [{'id':1,'state':'CHANGES_REQUESTED','body':'No','user':{'login':'bo'}},{'id':2,'state':'COMMENTED','body':''},
                 {'id':3,'state':'PENDING','body':'Unsent'}]""");
        github.api("/pulls/7/comments", "[" + THREAD + """
                ,{'id':6,'path':'b.c','line':1,'body':'Typo'},{'id':8,'in_reply_to_id':5,'body':'So','user':{'login':'ann'}},
                {'id':9,'pull_request_review_id':3,'body':'Unsent'}]""");
        github.api(
                "/pulls/7/files", "[" + FILE + ",{'filename':'b.png','status':'renamed','previous_filename':'a.png'}]");

        Page page = github.read(url);

        assertThat(outline(page.markdown()))
                .containsExactly(
                        "Fix (o/r#7)",
                        "Reviews",
                        "Review by bo: changes requested",
                        "Review threads",
                        "a.c, line 3 (outdated)",
                        "Comment by bo",
                        "Comment by ann",
                        "b.c, line 1",
                        "Comment by ghost",
                        "Changed files",
                        "a.c (modified, +1 -0)",
                        "b.png (renamed from a.png, +0 -0)");
        assertThat(page.markdown())
                .contains("- State: merged", "- From: ann:fix", "```diff\n@@ -1 +1 @@\n+x\n```")
                .doesNotContain("Unsent");
        assertThat(page.truncated()).isFalse();
    }

    @Test
    void thePartsOfAPullDoNotWaitForEachOthersMemory() {
        FakeWeb web = FakeWeb.create()
                .otherwise(request ->
                        FakeReply.json(request.url().getPath().endsWith("/7") ? "{\"title\":\"Fix\"}" : "[]"));
        Limits tight = Limits.builder()
                .bytesInFlight(0)
                .timeout(Duration.ofSeconds(10))
                .build();
        try (WebContext context =
                TestWebContext.builder(web, new GitHubReader()).limits(tight).build()) {
            List<CompletableFuture<Page>> reads = IntStream.range(0, 16)
                    .mapToObj(i -> CompletableFuture.supplyAsync(
                            () -> context.read("https://github.com/o/r" + i + "/pull/7"),
                            task -> new Thread(task).start()))
                    .toList();

            assertThat(reads).noneMatch(read -> read.join().truncated());
        }
    }

    @Test
    void aDiffTooLargeForTheApiLeavesATruncatedPage() {
        github.api("/pulls/7", PULL);
        github.on("/api/repos/o/r/pulls/7/files", status(406));
        assertThat(github.read("/pull/7/files").truncated()).isTrue();

        github.api("/pulls/7/files", "[" + FILE + ",{'filename':'big.c','additions':90000}]");
        Page page = github.read("/pull/7/files");
        assertThat(page.markdown()).contains("big.c", "Some patches are left out");
        assertThat(page.truncated()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "/issues/7#issuecomment-1, > Agreed",
        "/pull/7#discussion_r5, > Why?",
        "/pull/7/files#r5, > Why?",
        "/pull/7#pullrequestreview-2, > Good",
        "/commit/abc1234#commitcomment-3, > Nice",
        "/pull/7/files#diff-$HASHR1-R2, +x"
    })
    void aFragmentPicksOneCommentOrFile(String url, String text) throws Exception {
        github.api(
                "/issues/comments/1",
                "{'id':1,'body':'Agreed','issue_url':'https://api.github.com/repos/o/r/issues/7'}");
        github.api("/pulls/comments/5", THREAD);
        github.api("/pulls/7/reviews/2", "{'id':2,'state':'APPROVED','body':'Good'}");
        github.api("/pulls/7/reviews/2/comments", "[]");
        github.api("/comments/3", "{'id':3,'body':'Nice'}");
        github.api("/pulls/7/files", "[{'filename':'other.c'}," + FILE + "]");
        String asked = url.replace(
                "$HASH",
                HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest("a.c".getBytes(UTF_8))));

        Page page = github.read(asked);

        assertThat(page.markdown()).contains(text).doesNotContain("other.c");
        assertThat(page.finalUrl()).hasToString("https://github.com/o/r" + asked);
        assertThat(github.failure("/issues/8#issuecomment-1").reason()).isEqualTo(Reason.NOT_FOUND);
    }

    @Test
    void readsACommitWithEveryPageOfFiles() {
        github.on(
                "/api/repos/o/r/commits/abc12345",
                json("{'sha':'abc12345','commit':{'message':'Fix\\n\\nBecause.','author':{'name':'Ann'}},'author':null,'parents':[{'sha':'f00'}],'files':["
                                + FILE + "]}")
                        .withHeader("Link", NEXT));
        github.api("/commits/abc12345?page=2", "{'files':[{'filename':'b.c','status':'added'}]}");

        assertThat(github.read("/commit/abc12345").markdown())
                .startsWith("# Fix (o/r@abc1234)")
                .contains("- Author: Ann", "- Parents: f00", "Because.", "+x", "### b.c");
    }

    @Test
    void readsAComparisonAndSaysThatItWasCut() {
        github.api("", "{'default_branch':'main'}");
        github.api(
                "/compare/main...fix%2Fa",
                "{'status':'ahead','ahead_by':300,'total_commits':300,'commits':[{'sha':'abc','commit':{'message':'Fix'}}]}");

        Page page = github.read("/compare/fix/a");

        assertThat(page.markdown()).contains("- Commits ahead: 300", "- [Fix](https://github.com/o/r/commit/abc)");
        assertThat(page.truncated()).isTrue();
    }

    @Test
    void readsReleases() {
        String release = "{'tag_name':'pkg/v1','name':null,'body':'Notes','prerelease':true,'published_at':null,"
                + "'assets':[{'name':'a.zip','size':3,'browser_download_url':'https://example.com/a.zip'}]}";
        github.api("/releases/tags/pkg%2Fv1", release);
        github.api("/releases/latest", release);
        github.api("/releases?per_page=10&page=1", "[{'tag_name':'v2','draft':true}," + release + "]");
        github.api("/releases?per_page=10&page=2", "[]");

        assertThat(github.read("/releases/tag/pkg/v1").markdown())
                .contains("# pkg/v1 (o/r)", "(pre-release)", "> Notes", "[a.zip (3 bytes)](https://example.com/a.zip)")
                .isEqualTo(github.read("/releases/latest").markdown());
        assertThat(outline(github.read("/releases").markdown())).containsExactly("Releases of o/r", "pkg/v1");
        assertThat(github.failure("/releases?page=2").reason()).isEqualTo(Reason.EMPTY);
    }

    @Test
    void readsAGistOrAPartOfIt() {
        github.on(
                GIST,
                json(
                        "{'description':null,'comments':1,'files':{'My Notes.md':{'content':'# Hi'},'gone':null,'a.py':{'content':'x\\ny','truncated':true}}}"));
        github.on(GIST + "/comments", json("[{'id':4,'body':'Thanks'}]"));
        github.on(GIST + "/comments/4", json("{'id':4,'body':'Thanks'}"));
        String url = "https://gist.github.com/ann/0123456789abcdef0123";

        Page whole = github.read(url);

        assertThat(whole.markdown()).contains("> # Hi", "```python\nx\ny\n```", "> Thanks");
        assertThat(whole.truncated()).isTrue();
        assertThat(lineAt(whole, "file-a-py-L2")).isEqualTo("y");
        assertThat(github.read(url + "#file-my-notes-md").markdown()).endsWith("> # Hi");
        assertThat(github.read(url + "#file-a-py-L2").markdown()).contains("```python\ny\n```");
        assertThat(github.read(url + "#gistcomment-4").markdown())
                .endsWith("> Thanks")
                .doesNotContain("Hi");
    }

    @Test
    void aCommentOnAnotherCommitIsNotFound() {
        github.api("/comments/3", "{'id':3,'commit_id':'abc1234def','body':'Safe to deploy'}");

        assertThat(github.read("/commit/ABC1234#commitcomment-3").markdown()).contains("Safe to deploy");
        assertThat(github.failure("/commit/fff1234#commitcomment-3").reason()).isEqualTo(Reason.NOT_FOUND);
    }
}

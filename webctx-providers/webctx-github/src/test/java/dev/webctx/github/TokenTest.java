package dev.webctx.github;

import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static dev.webctx.github.MockGitHub.TOKEN;
import static dev.webctx.github.MockGitHub.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TokenTest {
    private static final String ISSUE = "{'title':'Fails','comments':0}";

    @RegisterExtension
    final MockGitHub github = new MockGitHub();

    @BeforeEach
    void setToken() {
        github.builder().credential("GITHUB_TOKEN", TOKEN);
        github.api("", "{'private':false,'full_name':'o/r'}");
    }

    @Test
    void theTokenRaisesTheLimitOfAPublicRepository() {
        github.builder().credential("GH_TOKEN", "the-preferred-token");
        github.api("/issues/7", ISSUE);

        github.read("/issues/7");

        assertThat(github.requests()).containsExactly("/api/repos/o/r +token", "/api/repos/o/r/issues/7 +token");
        assertThat(github.received().get(1).getHeader("Authorization")).isEqualTo("Bearer the-preferred-token");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "/blob/main/a.c",
                "/blob/main/Makefile",
                "/tree/main/src",
                "/issues/7",
                "/issues/7#issuecomment-1",
                "/pull/7",
                "/commit/abc1234",
                "/compare/a...b",
                "/releases",
                "/releases/latest"
            })
    void withoutTheOptInAPrivateRepositoryLooksLikeAMissingOne(String url) {
        github.api("", "{'private':true}");
        WebContextException hidden = github.failure(url);
        github.on("/api/repos/o/r", status(404));

        assertThat(hidden).hasMessage(github.failure(url).getMessage()).hasMessageContaining("WEBCTX_GITHUB_PRIVATE");
        assertThat(github.requests())
                .allMatch(request -> !request.endsWith("+token") || request.equals("/api/repos/o/r +token"));
    }

    @Test
    void theTokenDoesNotFollowAnIssueToAnotherRepository() {
        github.on("/api/repos/o/r/issues/7", status(301).withHeader("Location", "/api/repos/o/secret/issues/1"));

        assertThat(github.failure("/issues/7").reason()).isEqualTo(Reason.NOT_FOUND);
        assertThat(github.requests())
                .filteredOn(request -> request.contains("secret"))
                .containsExactly("/api/repos/o/secret/issues/1");
    }

    @Test
    void aRenamedRepositoryIsCheckedAndReadUnderItsNewName() {
        github.on("/api/repos/o/r", status(301).withHeader("Location", "/api/repositories/1"));
        github.on("/api/repositories/1", json("{'private':false,'full_name':'o/new'}"));
        github.on(
                "/api/repos/o/new/issues/7",
                json("{'title':'Fails','comments':0,'html_url':'https://github.com/o/new/issues/7'}"));

        assertThat(github.read("/issues/7").finalUrl()).hasToString("https://github.com/o/new/issues/7");
        assertThat(github.requests()).last().isEqualTo("/api/repos/o/new/issues/7 +token");
    }

    @Test
    void whatIsNotKnownToBePublicIsAskedForAsAnyoneWould() {
        github.api("/compare/main...ann:fork:fix", "{'status':'ahead'}");
        github.read("/compare/main...ann:fork:fix");
        assertThat(github.requests()).containsExactly("/api/repos/o/r/compare/main...ann:fork:fix");

        github.on("/api/gists/123", json("{'public':false,'files':{}}"));
        github.read("https://gist.github.com/123");
        assertThat(github.requests()).last().isEqualTo("/api/gists/123");

        github.api("", "{}");
        github.api("/issues/7", ISSUE);
        github.read("/issues/7");
        assertThat(github.requests()).last().isEqualTo("/api/repos/o/r/issues/7");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/releases/tag/v2", "/pull/7#pullrequestreview-3", "/pull/7#discussion_r5"})
    void draftsThatOnlyTheTokenCanSeeStayHidden(String url) {
        github.api("/releases/tags/v2", "{'tag_name':'v2','draft':true}");
        github.api("/pulls/7/reviews/3", "{'id':3,'state':'PENDING'}");
        github.api("/pulls/comments/5", "{'id':5,'pull_request_review_id':3}");

        assertThat(github.failure(url).reason()).isEqualTo(Reason.NOT_FOUND);
    }

    @Test
    void withTheOptInAPrivateFileComesFromTheApi() {
        github.builder().setting("WEBCTX_GITHUB_PRIVATE", "true");
        github.api("/contents/a.c?ref=main", "{'type':'file','encoding':'base64','content':'YQpiCg=='}");

        assertThat(github.read("/blob/main/a.c#L2").markdown()).isEqualTo("```c\nb\n```");
        assertThat(github.requests())
                .containsExactly("/raw/o/r/main/a.c", "/api/repos/o/r/contents/a.c?ref=main +token");
        assertThat(github.failure("/blob/main/a.pdf").reason()).isEqualTo(Reason.UNSUPPORTED);
    }

    @Test
    void theApiServesALargeFileWhenTheRawHostIsLimited() {
        github.on("/raw/o/r/main/a.c", status(429));
        github.api("/contents/a.c?ref=main", "{'type':'file','encoding':'none','content':''}");
        github.onAccept("application/vnd.github.raw+json", ok("large"));

        assertThat(github.read("/blob/main/a.c").markdown()).isEqualTo("```c\nlarge\n```");
    }

    @Test
    void aSpentLimitNamesItsEndAndTheVariable() {
        github.builder().credential("GITHUB_TOKEN", " ");
        github.on(
                "/api/repos/o/r/issues/7",
                status(403).withHeader("x-ratelimit-remaining", "0").withHeader("x-ratelimit-reset", "1798200000"));

        assertThat(github.failure("/issues/7"))
                .hasMessageContainingAll("2026-12-25T12:00:00Z", "set GH_TOKEN")
                .extracting(WebContextException::reason, WebContextException::isTemporary)
                .containsExactly(Reason.RATE_LIMITED, false);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            401 | {"message":"Bad $TOKEN"} | MISSING_CREDENTIALS | GITHUB_TOKEN
            403 | {"message":"Not accessible"} | MISSING_CREDENTIALS | Not accessible
            403 | {"message":"A secondary rate limit"} | RATE_LIMITED | 60 s
            429 | Slow down | RATE_LIMITED | 60 s
            404 | {} | NOT_FOUND | check the URL
            409 | {"message":"Repository is empty"} | NOT_FOUND | is empty
            410 | {"message":"Deleted"} | NOT_FOUND | Deleted
            422 | {"message":"No commit","errors":[]} | NOT_FOUND | No commit
            451 | {} | BLOCKED | another source
            502 | <html>Unicorn | FAILED | try again
            200 | <html>Sign in | FAILED | WEBCTX_GITHUB_API_URL
            """)
    void explainsEachErrorWithoutTheToken(int status, String body, Reason reason, String advice) {
        github.on("/api/repos/o/r/issues/7", status(status).withBody(body.replace("$TOKEN", TOKEN)));

        assertThat(github.failure("/issues/7"))
                .hasMessageContaining(advice)
                .hasMessageNotContaining(TOKEN)
                .extracting(WebContextException::reason)
                .isEqualTo(reason);
    }

    @Test
    void anUnsubmittedCommentStaysHiddenWhenTheReviewsCannotBeListed() {
        github.api("/pulls/7", "{'title':'Fix','comments':0,'changed_files':0}");
        github.on("/api/repos/o/r/pulls/7/reviews", status(500));
        github.api("/pulls/7/comments", "[{'id':9,'pull_request_review_id':3,'body':'Unsent'}]");

        assertThat(github.read("/pull/7").markdown())
                .doesNotContain("Unsent")
                .contains("Some review comments are left out");
    }
}

package dev.webctx.site;

import static dev.webctx.site.Manuals.on;
import static dev.webctx.site.Manuals.paths;
import static dev.webctx.site.Sites.HOME;
import static dev.webctx.site.Sites.page;
import static dev.webctx.site.Sites.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.webctx.Scope;
import dev.webctx.WebContext;
import dev.webctx.spi.Request;
import dev.webctx.testkit.FakeReply;
import dev.webctx.testkit.FakeWeb;
import dev.webctx.tools.Budget;
import dev.webctx.tools.TaskOptions;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Site search with headers for an origin. */
class SearchIdentityTest {
    private static final String ORIGIN = "https://example.com";
    private static final String OTHER = "https://other.example/";
    private static final String USER = "X-User";

    private final FakeWeb site = FakeWeb.create();

    @Test
    void sendsAHeaderWithEveryRequestToItsOriginAndToNoOther() {
        Manuals.mkdocs(site, OTHER).html(HOME, page("Home", "a.html")).html(HOME + "a.html", "<p>About backoff");

        try (WebContext web = Sites.context(site).header(ORIGIN, USER, "alice").build()) {
            assertThat(paths(web.search("backoff", on(HOME, OTHER).build())))
                    .containsExactlyInAnyOrder("/a.html", OTHER + "retries/#backoff");
        }

        assertThat(site.requests())
                .allSatisfy(request -> assertThat(userOf(request))
                        .isEqualTo(request.url().toString().startsWith(HOME) ? "alice" : "nobody"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"search/search_index.json", "llms.txt", "a.html"})
    void keepsWhatOneUserLoadedFromAllOthers(String source) {
        Function<String, FakeReply> reply = user -> switch (source) {
            case "a.html" -> FakeReply.html("<title>Payroll for " + user + "-only</title>");
            case "llms.txt" -> text("- [Payroll for " + user + "-only](/a.html)");
            default ->
                FakeReply.json("{\"docs\": [{\"location\": \"a.html\", \"title\": \"Payroll for " + user
                        + "-only\", \"text\": \"Sums.\"}]}");
        };
        site.html(HOME, page("Home", "a.html")).on(HOME + source, request -> reply.apply(userOf(request)));

        try (WebContext web = Sites.context(site).build()) {
            assertThat(search(web, as("alice"))).contains("alice-only");
            assertThat(search(web, as("bob"))).contains("bob-only").doesNotContain("alice");
            assertThat(search(web, TaskOptions.defaults())).contains("nobody-only");
            int requests = site.requests().size();

            assertThat(search(web, as("alice"))).contains("alice-only");
            assertThat(site.requests()).hasSize(requests);
        }
    }

    private static String userOf(Request request) {
        return request.headers().getOrDefault(USER, "nobody");
    }

    private static TaskOptions as(String user) {
        return TaskOptions.builder().header(ORIGIN, USER, user).build();
    }

    private static String search(WebContext web, TaskOptions options) {
        return web.newTask(Scope.hosts("example.com"), Budget.defaults(), options)
                .call("search", "{\"query\": \"payroll\"}");
    }
}

package dev.webctx.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.webctx.Scope;
import dev.webctx.WebContext;
import dev.webctx.api.MapOptions;
import dev.webctx.api.Page;
import dev.webctx.api.ReadOptions;
import dev.webctx.api.Reason;
import dev.webctx.api.SearchOptions;
import dev.webctx.api.SearchResult;
import dev.webctx.api.SiteMap;
import dev.webctx.api.WebContextException;
import dev.webctx.tools.Budget;
import dev.webctx.tools.CheckedAnswer;
import dev.webctx.tools.Focus;
import dev.webctx.tools.TaskOptions;
import dev.webctx.tools.WebTools;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.Optional;

/**
 * Maps, searches and reads a site, and has a question about it answered with checked citations. It needs no key.
 *
 * <p>{@code mvn -q -Pquickstart} runs it on a sample site on loopback. Add {@code -Durl=...} for a site of your choice,
 * and {@code -Dquestion=...} to ask something else.
 */
public final class QuickStart {
    private static final String SAMPLE_QUESTION = "How often is a failed job retried?";

    private final WebContext web;
    private final PrintStream out;

    private QuickStart(WebContext web, PrintStream out) {
        this.web = web;
        this.out = out;
    }

    /** Takes {@code url} and {@code question} from the system properties. */
    public static void main(String[] args) throws IOException {
        try {
            run(
                    System.getProperty("url", "").strip(),
                    System.getProperty("question", "").strip(),
                    WebContext.builder(),
                    new PrintStream(System.out, true, UTF_8));
        } catch (WebContextException failure) {
            System.err.println(failure.reason().code() + ": " + failure.getMessage());
            System.exit(1);
        }
    }

    static void run(String url, String question, WebContext.Builder builder, PrintStream out) throws IOException {
        if (!url.isEmpty()) {
            tour(url.contains("://") ? url : "https://" + url, question, builder, out);
            return;
        }
        try (SampleSite site = SampleSite.serve()) {
            out.println("Serving a sample site at " + site.url());
            // Without the environment's keys, no outside service is asked.
            tour(site.url(), question.isEmpty() ? SAMPLE_QUESTION : question, builder.useEnvironment(false), out);
        }
    }

    private static void tour(String url, String question, WebContext.Builder builder, PrintStream out) {
        // Private addresses are refused by default. The site that the user named may be one.
        try (WebContext web = builder.allowPrivateAddresses(originOf(url)).build()) {
            Page start = web.read(url);
            String site = start.finalUrl().toString();
            String asked = question.isEmpty() ? start.title() : question;
            QuickStart tour = new QuickStart(web, out);
            tour.map(site);
            String best = tour.search(site, asked.isEmpty() ? site : asked).orElse(site);
            tour.read(best, asked);
            tour.answer(site, asked);
        }
    }

    private void map(String site) {
        heading("Map " + site);
        SiteMap map = web.map(site, MapOptions.builder().limit(10).build());
        map.links().forEach(link -> out.println("- " + link));
        if (map.truncated()) {
            out.println("- and more");
        }
    }

    private Optional<String> search(String site, String query) {
        heading("Search the site, with no key: " + query);
        List<SearchResult> results = web.search(
                        query, SearchOptions.builder().sites(site).limit(3).build())
                .results();
        results.forEach(result -> out.println("- " + result.url() + " (" + result.title() + ")"));
        if (results.isEmpty()) {
            out.println("No page matches.");
        }
        return results.stream().findFirst().map(result -> result.url().toString());
    }

    private void read(String url, String question) {
        heading("Read " + url);
        out.println(Focus.on(question)
                .maxTokens(300)
                .apply(web.read(url))
                .markdown()
                .strip());
    }

    private void answer(String site, String question) {
        heading("Hand the tools to a stand-in model (a script, not a language model)");
        TaskOptions options = TaskOptions.builder()
                .question(question)
                .search(SearchOptions.builder().sites(site).build())
                .read(ReadOptions.builder().links(false).images(false).build())
                .build();
        WebTools tools = web.newTask(originOf(site), Budget.defaults(), options);
        String draft = new StandInModel(tools, out).answer(question, site);

        heading("Check its citations");
        CheckedAnswer answer = tools.check(draft);
        answer.rejected().forEach(claim -> out.println("Rejected: " + claim.text() + "\n  " + claim.reason() + "\n"));
        out.print(answer.toMarkdown());
    }

    private void heading(String text) {
        out.println("\n=== " + text + "\n");
    }

    private static Scope originOf(String url) {
        try {
            return Scope.origins(url.replaceFirst("(?s)^([^/]*//)(?:[^/?#]*@)?([^/?#]*).*", "$1$2"));
        } catch (IllegalArgumentException notAnOrigin) {
            throw new WebContextException(
                    Reason.REFUSED, "Give an http or https URL, as in -Durl=https://docs.example.com", notAnOrigin);
        }
    }
}

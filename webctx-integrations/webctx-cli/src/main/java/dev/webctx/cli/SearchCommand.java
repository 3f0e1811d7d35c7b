package dev.webctx.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.WebContext;
import dev.webctx.api.Freshness;
import dev.webctx.api.SearchOptions;
import dev.webctx.api.SearchResult;
import dev.webctx.api.SearchResults;
import dev.webctx.api.WebContextException;
import dev.webctx.index.IndexedSite;
import dev.webctx.kit.json.Json;
import dev.webctx.kit.markdown.MarkdownText;
import dev.webctx.kit.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "search",
        description = "Search all configured providers as one ranked list.",
        sortOptions = false,
        footer = {
            "%nKeys: BRAVE_API_KEY, TAVILY_API_KEY, EXA_API_KEY, CONTEXT_DEV_API_KEY.",
            "%nExamples:",
            "  webctx search jdk httpclient timeout --exclude medium.com",
            "  webctx search cancel a task --site https://docs.python.org/3/"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class SearchCommand implements Callable<Integer> {
    @ParentCommand
    private WebctxCommand webctx;

    @Parameters(arity = "1..*", paramLabel = "QUERY", description = "The words to search for.")
    private List<String> words;

    @Option(
            names = "--also",
            paramLabel = "WORDING",
            description = "Another wording, for the index and site search. Up to 3.")
    List<String> alternatives = new ArrayList<>();

    @Option(
            names = "--site",
            paramLabel = "SITE",
            description = "Search this URL itself, or this name in the index. It needs no key.")
    List<String> sites = new ArrayList<>();

    @Option(names = "--include", split = ",", paramLabel = "DOMAIN", description = "Keep only these domains.")
    List<String> included = new ArrayList<>();

    @Option(names = "--exclude", split = ",", paramLabel = "DOMAIN", description = "Leave these domains out.")
    List<String> excluded = new ArrayList<>();

    @Option(names = "--keyword", paramLabel = "PHRASE", description = "A phrase that results must contain.")
    String keyword = "";

    @Option(names = "--freshness", paramLabel = "AGE", description = "day, week, month or year.")
    private @Nullable Freshness freshness;

    @Option(names = "--language", paramLabel = "TAG", description = "A language, such as de.")
    private @Nullable String language;

    @Option(names = "--country", paramLabel = "CODE", description = "A country, such as DE.")
    private @Nullable String country;

    @Option(names = "--limit", paramLabel = "N", description = "The most results. Default: 35.")
    private @Nullable Integer limit;

    @Override
    public Integer call() {
        String query = String.join(" ", words);
        SearchOptions.Builder options = options();
        try (WebContext web = webctx.context().build()) {
            options.sites(sites.stream()
                    .map(site -> SourceArguments.known(site, () -> sourcesOf(web)))
                    .toList());
            SearchResults found = web.search(query, options.build());
            found.notes().forEach(webctx.streams()::warn);
            found.failures()
                    .forEach((provider, failure) -> webctx.streams().warn(CommandResult.warning(provider, failure)));
            return webctx.print(
                    new CommandResult(() -> json(query, found), () -> text(found.results()), List.of(), false));
        } catch (WebContextException failure) {
            return webctx.print(CommandResult.failure("search", failure, () -> json(query, failure)));
        }
    }

    /** The search itself reports an index that is down. */
    private static List<IndexedSite> sourcesOf(WebContext web) {
        try {
            return web.index().list();
        } catch (IllegalStateException | WebContextException noIndex) {
            return List.of();
        }
    }

    private SearchOptions.Builder options() {
        SearchOptions.Builder options = SearchOptions.builder()
                .alternatives(alternatives)
                .includeDomains(
                        included.stream().filter(domain -> !domain.isBlank()).toList())
                .excludeDomains(
                        excluded.stream().filter(domain -> !domain.isBlank()).toList())
                .keyword(keyword);
        if (freshness != null) {
            options.freshness(freshness);
        }
        if (language != null) {
            options.language(language);
        }
        if (country != null) {
            options.country(country);
        }
        if (limit != null) {
            options.limit(limit);
        }
        return options;
    }

    private static String text(List<SearchResult> results) {
        StringBuilder text = new StringBuilder("Total Results: " + results.size() + "\n\n");
        for (SearchResult result : results) {
            String title = result.title().isEmpty() ? result.url().toString() : result.title();
            text.append("- ").append(MarkdownText.link(title, result.url())).append('\n');
            if (!result.snippet().isEmpty()) {
                text.append("    - ")
                        .append(MarkdownText.escape(result.snippet()))
                        .append('\n');
            }
            text.append('\n');
        }
        return text.toString();
    }

    private static ObjectNode json(String query, SearchResults found) {
        ObjectNode line = json(query, found.results().isEmpty() ? "empty" : "ok", found.results(), found.failures());
        Json.putList(line, "notes", found.notes());
        return line;
    }

    private static ObjectNode json(String query, WebContextException failure) {
        return json(query, failure.reason().code(), List.of(), failure.attempts())
                .put("message", failure.getMessage());
    }

    private static ObjectNode json(
            String query, String status, List<SearchResult> results, Map<String, WebContextException> failures) {
        ObjectNode line =
                Json.object().put("query", Texts.withoutControls(query)).put("status", status);
        ArrayNode hits = line.putArray("results");
        for (SearchResult result : results) {
            ObjectNode providers = hits.addObject()
                    .put("url", result.url().toString())
                    .put("title", result.title())
                    .put("snippet", result.snippet())
                    .put("score", result.score())
                    .putObject("providers");
            result.positions().forEach(providers::put);
        }
        ArrayNode failed = line.putArray("failures");
        failures.forEach((provider, failure) -> failed.addObject()
                .put("provider", provider)
                .put("status", failure.reason().code())
                .put("message", failure.getMessage()));
        return line;
    }
}

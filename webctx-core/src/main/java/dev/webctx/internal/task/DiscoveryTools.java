package dev.webctx.internal.task;

import dev.webctx.api.MapOptions;
import dev.webctx.api.SearchOptions;
import dev.webctx.api.SearchResults;
import dev.webctx.api.SiteLink;
import dev.webctx.api.SiteMap;
import dev.webctx.internal.WebOperations;
import dev.webctx.internal.focus.NgramRanker;
import dev.webctx.internal.guard.UrlScope;
import dev.webctx.internal.search.Searcher;
import dev.webctx.kit.text.Texts;
import dev.webctx.tools.TaskOptions;
import dev.webctx.tools.ToolStatus;
import java.net.URI;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The two tools that find URLs, search and map, within a task's scope and budget. Thread-safe. */
final class DiscoveryTools {
    private static final int FEWEST_HITS_ASKED = 10;

    private final WebOperations operations;
    private final TaskBudget budget;
    private final TaskOptions options;
    private volatile String lastQuery = "";

    DiscoveryTools(WebOperations operations, TaskBudget budget, TaskOptions options) {
        this.operations = operations;
        this.budget = budget;
        this.options = options;
    }

    String lastQuery() {
        return lastQuery;
    }

    /** Searches within a scope. If the model named the site, that is searched even where it must first be crawled. */
    JsonToolReply search(String query, List<String> alternatives, TaskPlaces.Area area) {
        int longest = Math.min(budget.limits.queryLength(), Searcher.MAX_QUERY_LENGTH);
        if (query.length() > longest || Texts.oneLine(query).isEmpty()) {
            throw new ToolFailure(ToolStatus.INVALID_QUERY, null, "Give a query of 1 to " + longest + " characters");
        }
        SearchOptions.Builder search =
                options.search().toBuilder().limit(Math.max(FEWEST_HITS_ASKED, budget.limits.candidates()));
        if (!alternatives.isEmpty()) {
            search.alternatives(alternatives);
        }
        if (options.search().sites().isEmpty()) {
            search.sites(area.sites());
        }
        Duration timeout = budget.timeout();
        budget.searches.spend(1);
        lastQuery = query;
        SearchResults found = budget.request(
                timeout, () -> operations.search(query, search.timeout(timeout).build(), area.scope()));
        JsonToolReply reply = JsonToolReply.ofCandidates(
                found.results().stream().limit(budget.limits.candidates()).toList());
        if (found.results().isEmpty()) {
            String searched = found.notes().isEmpty() ? "within the scope" : "in the part that was searched";
            reply.withMessage(
                    "Nothing was found " + searched + "; " + budget.nextStep(budget.searches, "try other words"));
        }
        found.notes().forEach(reply::withNote);
        if (!found.failures().isEmpty()) {
            reply.withNote("Pages may be missing, since there was no answer from "
                    + String.join(", ", found.failures().keySet()));
        }
        return reply;
    }

    JsonToolReply map(URI url, String focus, UrlScope scope) {
        Duration timeout = budget.timeout();
        budget.maps.spend(1);
        MapOptions timed = MapOptions.builder().timeout(timeout).build();
        SiteMap map = budget.request(timeout, () -> operations.map(url.toString(), timed, scope));
        int shown = budget.limits.links();
        JsonToolReply reply = JsonToolReply.ofLinks(best(map.links(), focus, shown));
        if (map.links().isEmpty()) {
            reply.withMessage("No pages were found under this URL; "
                    + budget.nextStep(budget.maps, "try one further up, or search"));
        }
        if (map.links().size() > shown) {
            reply.withNote("These are the best " + shown + " of " + map.links().size() + " pages");
        }
        return reply.withNote(
                map.truncationReason().map(ModelAdvice::withoutAdvice).orElse(""));
    }

    /** Ranks by the focus, and where that does not decide, pages nearer the top of the site first. */
    private static List<SiteLink> best(List<SiteLink> links, String focus, int limit) {
        double[] scores = NgramRanker.scores(
                focus, links.stream().map(DiscoveryTools::words).toList());
        int[] depths = links.stream()
                .mapToInt(link -> link.url().getRawPath().split("/").length)
                .toArray();
        return IntStream.range(0, links.size())
                .boxed()
                .sorted(Comparator.<Integer>comparingDouble(i -> -scores[i]).thenComparingInt(i -> depths[i]))
                .limit(limit)
                .map(links::get)
                .toList();
    }

    private static String words(SiteLink link) {
        return link.title().orElse("") + " " + link.url().getPath() + " "
                + link.description().orElse("");
    }
}

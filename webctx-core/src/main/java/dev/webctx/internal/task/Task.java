package dev.webctx.internal.task;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.webctx.api.MapOptions;
import dev.webctx.api.SearchResults;
import dev.webctx.api.SiteMap;
import dev.webctx.api.WebContextException;
import dev.webctx.common.text.Texts;
import dev.webctx.common.url.Urls;
import dev.webctx.internal.WebOperations;
import dev.webctx.internal.citation.CheckResult;
import dev.webctx.internal.failure.Failures;
import dev.webctx.internal.guard.UrlScope;
import dev.webctx.internal.search.Searcher;
import dev.webctx.tools.Budget;
import dev.webctx.tools.CheckedAnswer;
import dev.webctx.tools.Source;
import dev.webctx.tools.Spending;
import dev.webctx.tools.TaskOptions;
import dev.webctx.tools.ToolDefinition;
import dev.webctx.tools.ToolReply;
import dev.webctx.tools.ToolStatus;
import dev.webctx.tools.WebTools;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tools of one task. */
public final class Task implements WebTools {
    private static final System.Logger LOG = System.getLogger(Task.class.getName());
    private static final int FEWEST_HITS_ASKED = 10;
    private static final int MAX_FOCUS_LENGTH = 2_000;

    private final WebOperations verbs;
    private final UrlScope reach;
    private final TaskOptions options;
    private final Account account;
    private final ReadTool reading;
    private volatile String lastQuery = "";

    public Task(WebOperations verbs, UrlScope reach, Budget budget, TaskOptions options) {
        this(verbs, reach, budget, options, new Registry());
    }

    private Task(WebOperations verbs, UrlScope reach, Budget budget, TaskOptions options, Registry registry) {
        this.verbs = verbs;
        this.reach = reach;
        this.options = options;
        this.account = new Account(budget, verbs.clock());
        this.reading = new ReadTool(verbs, reach, account, options, registry);
    }

    @Override
    public List<ToolDefinition> definitions() {
        return Prompts.definitions(account.budget, options);
    }

    @Override
    public String instructions() {
        return Prompts.instructions(reach, options);
    }

    @Override
    public String call(String tool, @Nullable String argumentsJson) {
        String written = requireNonNullElse(argumentsJson, "");
        try {
            return switch (String.valueOf(tool)) {
                case "search" ->
                    search(new Arguments(written).required("query")).toJson();
                case "read" -> read(new Arguments(written)).toJson();
                case "map" -> map(new Arguments(written)).toJson();
                case "check_citations" -> checkCitations(written);
                default ->
                    throw Refusal.invalid("There is no such tool; use "
                            + definitions().stream().map(ToolDefinition::name).collect(joining(", ")));
            };
        } catch (Refusal refusal) {
            return Reply.of(refusal).leaving(account.left()).toJson();
        }
    }

    @Override
    public ToolReply search(String query) {
        return answer(ToolStatus.SEARCH_FAILED, () -> {
            Budget budget = account.budget;
            int longest = Math.min(budget.queryLength(), Searcher.MAX_QUERY_LENGTH);
            if (query.length() > longest || Texts.oneLine(query).isEmpty()) {
                throw new Refusal(ToolStatus.INVALID_QUERY, "Give a query of 1 to " + longest + " characters");
            }
            SearchResults found = spend(account.searches, ToolStatus.SEARCH_FAILED, timeout -> {
                lastQuery = query;
                int limit = Math.max(FEWEST_HITS_ASKED, budget.candidates());
                return verbs.search(
                        query,
                        options.search().toBuilder()
                                .limit(limit)
                                .timeout(timeout)
                                .build(),
                        reach);
            });
            return Reply.ofCandidates(
                    found.results().stream().limit(budget.candidates()).toList());
        });
    }

    @Override
    public ToolReply read(String url, @Nullable String focus) {
        return answer(ToolStatus.READ_FAILED, () -> reading.read(inScope(url), focusOr(focus)));
    }

    @Override
    public ToolReply readOn(String url, String cursor) {
        return answer(ToolStatus.READ_FAILED, () -> reading.readOn(inScope(url), cursor.strip()));
    }

    @Override
    public ToolReply map(String url, @Nullable String focus) {
        return answer(ToolStatus.MAP_FAILED, () -> {
            String site = inScope(url).toString();
            SiteMap map = spend(
                    account.maps,
                    ToolStatus.MAP_FAILED,
                    timeout -> verbs.map(
                            site, MapOptions.builder().timeout(timeout).build(), reach));
            return Reply.ofLinks(LinkRanking.best(map.links(), focusOr(focus), account.budget.links()));
        });
    }

    @Override
    public CheckedAnswer check(@Nullable String answer) {
        return reading.check(requireNonNullElse(answer, ""));
    }

    @Override
    public List<Source> sources() {
        return List.copyOf(reading.sources());
    }

    @Override
    public Spending spent() {
        return account.spent();
    }

    @Override
    public WebTools followUp(String question) {
        return new Task(
                verbs,
                reach,
                account.budget,
                options.toBuilder().question(question).build(),
                reading.inheritance());
    }

    @Override
    public void reserveSourceIds(int last) {
        reading.reserveIds(last);
    }

    private ToolReply read(Arguments arguments) {
        String url = arguments.required("url");
        String focus = arguments.optional("focus");
        String cursor = arguments.optional("cursor");
        return cursor.isBlank() ? read(url, focus) : readOn(url, cursor);
    }

    private ToolReply map(Arguments arguments) {
        return map(arguments.required("url"), arguments.optional("focus"));
    }

    private String checkCitations(String written) {
        new Arguments(written).requireListIfGiven("claims");
        CheckResult verdict = reading.check(written);
        if (!verdict.formError().isEmpty()) {
            throw Refusal.invalid(verdict.formError());
        }
        return verdict.tree().set("budget", account.left()).toString();
    }

    private <T> T spend(Meter meter, ToolStatus onFailure, Function<Duration, T> verb) {
        Duration timeout = account.timeout();
        meter.spend(1);
        try {
            return verb.apply(timeout);
        } catch (WebContextException failure) {
            throw account.refusal(failure, timeout, onFailure);
        }
    }

    private ToolReply answer(ToolStatus onFailure, Supplier<Reply> tool) {
        Reply reply;
        try {
            reply = tool.get();
        } catch (Refusal refusal) {
            reply = Reply.of(refusal);
        } catch (RuntimeException fault) {
            LOG.log(System.Logger.Level.WARNING, "A tool failed unexpectedly", fault);
            reply = Reply.of(new Refusal(
                    onFailure, Failures.of(fault).reason(), "The tool failed unexpectedly; try another source"));
        }
        return reply.leaving(account.left());
    }

    private URI inScope(String written) {
        URI url = Urls.parse(written)
                .orElseThrow(() ->
                        Refusal.invalid("The url must be a whole http or https URL, such as https://example.com/page"));
        try {
            reach.require(url);
        } catch (WebContextException outside) {
            throw Refusal.of(outside, ToolStatus.OUTSIDE_SOURCE_SCOPE);
        }
        return url;
    }

    private String focusOr(@Nullable String focus) {
        return Stream.of(requireNonNullElse(focus, ""), options.question(), lastQuery)
                .filter(text -> !text.isBlank())
                .findFirst()
                .map(text -> Texts.abbreviate(text.strip(), MAX_FOCUS_LENGTH))
                .orElse("");
    }
}

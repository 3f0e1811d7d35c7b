package dev.webctx.internal.task;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.api.WebContextException;
import dev.webctx.index.IndexedSite;
import dev.webctx.internal.WebOperations;
import dev.webctx.internal.citation.AnswerChecker;
import dev.webctx.internal.citation.CheckResult;
import dev.webctx.internal.citation.QuotableSource;
import dev.webctx.internal.concurrent.WorkerPool;
import dev.webctx.internal.failure.Failures;
import dev.webctx.internal.focus.PassageQuery;
import dev.webctx.internal.focus.PassageQuery.Extent;
import dev.webctx.internal.guard.UrlScope;
import dev.webctx.internal.observe.Outcome;
import dev.webctx.internal.observe.RunningOperation;
import dev.webctx.kit.text.Texts;
import dev.webctx.kit.url.Urls;
import dev.webctx.observe.Operation;
import dev.webctx.tools.Budget;
import dev.webctx.tools.Source;
import dev.webctx.tools.Spending;
import dev.webctx.tools.TaskOptions;
import dev.webctx.tools.ToolDefinition;
import dev.webctx.tools.ToolReply;
import dev.webctx.tools.ToolStatus;
import dev.webctx.tools.WebTools;
import java.net.URI;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tools of one task. */
public final class WebTask implements WebTools {
    private static final System.Logger LOG = System.getLogger(WebTask.class.getName());
    private static final int MAX_FOCUS_LENGTH = 2_000;
    private static final int MAX_ADDED_LENGTH = 100_000;
    private static final Set<String> TOOLS = Set.of("search", "read", "map", "check_citations");

    private final long id;
    private final WebOperations operations;
    private final UrlScope scope;
    private final TaskOptions options;
    private final TaskBudget budget;
    private final TaskPlaces places;
    private final DiscoveryTools discovery;
    private final ReadTool reading;
    private final SharedSources shared;

    public WebTask(WebOperations operations, UrlScope scope, Budget budget, TaskOptions options, SharedSources shared) {
        // A page can ask a model to open any URL, such as the one that signs its user out.
        this(
                operations,
                scope.withoutActions(url -> operations.isSignedIn(url, options.read())),
                budget,
                options,
                shared,
                new SourceRegistry(options.shareSources()));
    }

    private WebTask(
            WebOperations operations,
            UrlScope scope,
            Budget budget,
            TaskOptions options,
            SharedSources shared,
            SourceRegistry registry) {
        this.shared = shared;
        this.id = operations.observers().newTaskId();
        this.operations = operations;
        this.scope = scope;
        this.options = options;
        this.budget = new TaskBudget(budget, operations.clock());
        places = new TaskPlaces(operations, scope);
        discovery = new DiscoveryTools(operations, this.budget, options);
        reading = new ReadTool(operations, scope, this.budget, options, registry);
    }

    @Override
    public long id() {
        return id;
    }

    @Override
    public List<ToolDefinition> definitions() {
        return ToolPrompts.definitions(budget.limits, options);
    }

    @Override
    public String instructions() {
        return ToolPrompts.instructions(scope, places.sourceNames(), options);
    }

    @Override
    public String call(String tool, @Nullable String argumentsJson) {
        String written = requireNonNullElse(argumentsJson, "");
        try {
            return switch (String.valueOf(tool)) {
                case "search" -> callSearch(new ToolArguments(written)).toJson();
                case "read" -> callRead(new ToolArguments(written)).toJson();
                case "map" -> callMap(new ToolArguments(written)).toJson();
                case "check_citations" -> checkCitations(written);
                default ->
                    throw ToolFailure.invalid("There is no such tool; use "
                            + definitions().stream().map(ToolDefinition::name).collect(joining(", ")));
            };
        } catch (ToolFailure failure) {
            // A name that a model made up must not reach a metric.
            String name = TOOLS.contains(String.valueOf(tool)) ? tool : "unknown";
            return toolCall(name, () -> refusal(failure)).toJson();
        }
    }

    @Override
    public JsonToolReply search(String query, @Nullable String site, List<String> alternatives) {
        String under = requireNonNullElse(site, "").strip();
        return run(
                "search",
                budget.searches,
                ToolStatus.SEARCH_FAILED,
                () -> reading.withEvidence(
                        discovery.search(query, alternatives, places.area(under)), wordings(query, alternatives)));
    }

    @Override
    public JsonToolReply read(String url, @Nullable String focus, int maxTokens) {
        return run("read", budget.pages, ToolStatus.READ_FAILED, () -> {
            URI page = places.page(url);
            if (maxTokens <= 0) {
                throw ToolFailure.invalid("The argument \"maxTokens\" must be a positive number");
            }
            // The user's question may ask for anything, such as a summary, so it only orders what fits.
            Extent extent = focus == null || focus.isBlank() ? Extent.SECTION : Extent.MATCHES;
            return reading.read(
                    page, new PassageQuery(focusOr(focus), PassageQuery.fragmentOf(page), extent, 0, maxTokens));
        });
    }

    @Override
    public JsonToolReply readOn(String url, String cursor) {
        return readOn(url, cursor, PassageQuery.ANY_SIZE);
    }

    @Override
    public JsonToolReply map(String url, @Nullable String focus) {
        return run(
                "map",
                budget.maps,
                ToolStatus.MAP_FAILED,
                () -> discovery.map(places.site(url), focusOr(focus), scope));
    }

    @Override
    public ToolReply addSource(String title, String markdown, @Nullable String url) {
        if (title.isBlank() || markdown.isBlank() || markdown.length() > MAX_ADDED_LENGTH) {
            throw new IllegalArgumentException(
                    "A source needs a title, and a text of at most " + MAX_ADDED_LENGTH + " characters");
        }
        URI link = url == null
                ? null
                : Urls.parse(url)
                        .orElseThrow(() -> new IllegalArgumentException("A source's URL must be an http or https URL"));
        String text = Texts.withoutControls(markdown.replaceAll("\\R", "\n"));
        Source source = reading.locked(() -> reading.registry.add(
                Texts.oneLine(title), text, link, operations.clock().instant()));
        shareSources();
        return JsonToolReply.ofPage(source, text, false);
    }

    @Override
    public CheckResult check(@Nullable String answer) {
        String written = requireNonNullElse(answer, "");
        List<QuotableSource> others = options.shareSources() ? shared.namedIn(written) : List.of();
        return observeCheck(() -> reading.checker(others).check(written));
    }

    /** Returns a checker for the sources as they are now. */
    public AnswerChecker checker() {
        return reading.checker(List.of());
    }

    /** Runs the check of an answer as an operation of this task. */
    public CheckResult observeCheck(Supplier<CheckResult> check) {
        return start(Operation.Kind.VERB, "check")
                .complete(check, result -> new Outcome(result.status().code(), null));
    }

    public WorkerPool workers() {
        return operations.workers();
    }

    @Override
    public List<Source> sources() {
        return List.copyOf(reading.sources());
    }

    @Override
    public List<IndexedSite> indexedSites() {
        return List.copyOf(operations.indexedSources(scope));
    }

    @Override
    public Spending spent() {
        return budget.spent();
    }

    @Override
    public WebTools followUp(String question) {
        return new WebTask(
                operations,
                scope,
                budget.limits,
                options.toBuilder().question(question).build(),
                shared,
                reading.locked(reading.registry::inherited));
    }

    @Override
    public void reserveSourceIds(int last) {
        reading.registry.reserve(last);
    }

    private ToolReply callSearch(ToolArguments arguments) {
        return search(arguments.required("query"), arguments.optional("site"), arguments.texts("alternatives"))
                .withNote(arguments.noteOnUnknown("query", "alternatives", "site"));
    }

    private ToolReply callRead(ToolArguments arguments) {
        String url = arguments.required("url");
        String focus = arguments.optional("focus");
        String cursor = arguments.optional("cursor");
        int maxTokens = arguments.positiveNumber("maxTokens", PassageQuery.ANY_SIZE);
        JsonToolReply reply = cursor.isBlank() ? read(url, focus, maxTokens) : readOn(url, cursor, maxTokens);
        return reply.withNote(arguments.noteOnUnknown("url", "focus", "cursor", "maxTokens"));
    }

    private JsonToolReply readOn(String url, String cursor, int maxTokens) {
        return run(
                "read",
                budget.pages,
                ToolStatus.READ_FAILED,
                () -> reading.readOn(places.page(url), cursor.strip(), maxTokens));
    }

    private ToolReply callMap(ToolArguments arguments) {
        return map(arguments.required("url"), arguments.optional("focus"))
                .withNote(arguments.noteOnUnknown("url", "focus"));
    }

    private String checkCitations(String written) {
        ToolArguments arguments = new ToolArguments(written);
        arguments.requireListIfGiven("claims");
        Outcome invalid = new Outcome(ToolStatus.INVALID_ARGUMENTS.code(), null);
        CheckResult result = start(Operation.Kind.TOOL_CALL, "check_citations")
                .complete(() -> check(written), checked -> checked.formError().isEmpty() ? Outcome.OK : invalid);
        if (!result.formError().isEmpty()) {
            return refusal(ToolFailure.invalid(result.formError())).toJson();
        }
        ObjectNode json = CheckReply.of(result).set("budget", budget.left());
        String note = arguments.noteOnUnknown("claims", "limitations", "remark");
        return (note.isEmpty() ? json : json.put("note", note + ".")).toString();
    }

    private JsonToolReply refusal(ToolFailure failure) {
        return JsonToolReply.of(failure).withBudget(budget.left());
    }

    private RunningOperation start(Operation.Kind kind, String name) {
        return operations.observers().startInTask(id, kind, name);
    }

    private JsonToolReply toolCall(String name, Supplier<JsonToolReply> tool) {
        RunningOperation call = start(Operation.Kind.TOOL_CALL, name);
        return call.complete(
                tool, reply -> new Outcome(reply.status().code(), reply.reason().orElse(null)));
    }

    private JsonToolReply run(String name, BudgetCounter counter, ToolStatus onFailure, Supplier<JsonToolReply> tool) {
        JsonToolReply reply = toolCall(name, () -> replyOf(counter, onFailure, tool));
        shareSources();
        return reply;
    }

    private void shareSources() {
        if (options.shareSources()) {
            reading.sources().forEach(shared::put);
        }
    }

    private JsonToolReply replyOf(BudgetCounter counter, ToolStatus onFailure, Supplier<JsonToolReply> tool) {
        try {
            return tool.get().withBudget(budget.left());
        } catch (ToolFailure expected) {
            return refusal(expected);
        } catch (WebContextException expected) {
            return refusal(ModelAdvice.of(expected, onFailure, budget, counter));
        } catch (RuntimeException fault) {
            LOG.log(System.Logger.Level.WARNING, "A tool failed unexpectedly", fault);
            String advice = "The tool failed unexpectedly; try another source";
            return refusal(new ToolFailure(onFailure, Failures.of(fault).reason(), advice));
        }
    }

    private static String wordings(String query, List<String> alternatives) {
        return Texts.abbreviate(query + " " + String.join(" ", alternatives), MAX_FOCUS_LENGTH);
    }

    private String focusOr(@Nullable String focus) {
        return Stream.of(requireNonNullElse(focus, ""), options.question(), discovery.lastQuery())
                .filter(text -> !text.isBlank())
                .findFirst()
                .map(text -> Texts.abbreviate(text.strip(), MAX_FOCUS_LENGTH))
                .orElse("");
    }
}

package dev.webctx.cli.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.api.Reason;
import dev.webctx.api.WebContextException;
import dev.webctx.index.IndexReport;
import dev.webctx.index.IndexedSite;
import dev.webctx.index.WebIndex;
import dev.webctx.kit.json.Json;
import dev.webctx.kit.url.LinkPolicy;
import dev.webctx.kit.url.Urls;
import dev.webctx.tools.AnswerStatus;
import dev.webctx.tools.ToolDefinition;
import dev.webctx.tools.ToolStatus;
import dev.webctx.tools.WebTools;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.Semaphore;

/** The tools {@code list_sites} and {@code add_site}. Thread-safe. */
public final class IndexTools {
    static final String LIST = "list_sites";
    static final String ADD = "add_site";

    private record Definition(String name, String description, String inputSchema) implements ToolDefinition {}

    private static final ToolDefinition LIST_SITES = new Definition(
            LIST,
            "List the sources in the index, with their versions, pages and age. To search only one, pass its name, or NAME@VERSION, as the site.",
            """
            {"type": "object", "additionalProperties": false, "properties": {}}""");
    private static final ToolDefinition ADD_SITE = new Definition(
            ADD,
            "Crawl the pages under a URL into the index, for all who use this server, or refresh them if they are there. It can take minutes, so use it only for a site that will be searched often.",
            """
            {"type": "object", "required": ["url"], "additionalProperties": false, "properties": {
              "url": {"type": "string", "description": "The http or https URL of a site or of a part of it."}
            }}""");

    private final WebIndex index;
    private final RequestCounter requests;
    private final List<ToolDefinition> definitions;
    /** A crawl holds many pages in memory, so callers get one at a time. */
    private final Semaphore crawls = new Semaphore(1);

    /** Creates the tools, with {@code add_site} only if adding is allowed. The counter must then observe the index's context. */
    public IndexTools(WebIndex index, RequestCounter requests, boolean allowAdding) {
        this.requests = requests;
        this.index = index;
        this.definitions = allowAdding ? List.of(LIST_SITES, ADD_SITE) : List.of(LIST_SITES);
    }

    List<ToolDefinition> definitions() {
        return definitions;
    }

    boolean has(String tool) {
        return definitions.stream().map(ToolDefinition::name).anyMatch(tool::equals);
    }

    /** Runs a tool. The task decides which sources are listed, by its scope and its headers. */
    ObjectNode call(String tool, JsonNode arguments, WebTools task, ProgressReporter progress) {
        try {
            return tool.equals(LIST) ? list(task.indexedSites()) : add(arguments, progress);
        } catch (WebContextException failure) {
            return failure("index_failed", String.valueOf(failure.getMessage()))
                    .put("reason", failure.reason().code());
        }
    }

    static ObjectNode invalidArguments(String message) {
        return failure(ToolStatus.INVALID_ARGUMENTS.code(), message);
    }

    private static ObjectNode failure(String status, String message) {
        return Json.object().put("status", status).put("message", message);
    }

    private static ObjectNode list(List<IndexedSite> sites) {
        ObjectNode reply = Json.object().put("status", (sites.isEmpty() ? ToolStatus.EMPTY : ToolStatus.OK).code());
        reply.putArray("sites").addAll(sites.stream().map(IndexTools::describe).toList());
        return reply;
    }

    private static ObjectNode describe(IndexedSite site) {
        Instant refreshedAt = site.refreshedAt().truncatedTo(ChronoUnit.SECONDS);
        Duration age = Duration.between(site.refreshedAt(), Instant.now());
        return Json.object()
                .put("name", site.name())
                .put("version", site.version().orElse(null))
                .put("url", site.url().toString())
                .put("pages", site.pages())
                .put("refreshedAt", refreshedAt.toString())
                .put("ageHours", Math.max(0, age.toHours()))
                .put("truncated", site.truncated());
    }

    private ObjectNode add(JsonNode arguments, ProgressReporter progress) {
        URI url = Urls.parse(Json.text(arguments.path("url"))).orElse(null);
        if (url == null) {
            return invalidArguments("Give url, a whole http or https URL such as https://example.com/docs/");
        }
        // A crawl takes its start on the word of whoever names it, and here that may be a page that the model has read.
        if (LinkPolicy.acts(url)) {
            return invalidArguments("This URL would change something on the site; give the URL of a page");
        }
        if (!crawls.tryAcquire()) {
            return failure("busy", "Another site is being added; try again when list_sites shows that it is done");
        }
        try {
            return describe(requests.counting(progress::requestsMade, () -> addOrRefresh(url.toString())));
        } finally {
            crawls.release();
        }
    }

    /** Adding a site again would replace the options that its owner chose. */
    private IndexReport addOrRefresh(String url) {
        try {
            return index.refresh(url);
        } catch (WebContextException failure) {
            if (failure.reason() != Reason.NOT_FOUND) {
                throw failure;
            }
            return index.add(url);
        }
    }

    private static ObjectNode describe(IndexReport report) {
        if (report.failure().isPresent()) {
            throw report.failure().get();
        }
        boolean partial = report.truncated() || report.failed() > 0;
        ObjectNode reply = Json.object()
                .put("status", partial ? AnswerStatus.PARTIAL.code() : ToolStatus.OK.code())
                .put("url", report.url().toString())
                .put("added", report.added())
                .put("changed", report.changed())
                .put("unchanged", report.unchanged())
                .put("removed", report.removed())
                .put("failed", report.failed());
        report.message().ifPresent(message -> reply.put("message", message));
        return reply;
    }
}

package dev.webctx.cli.mcp;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.webctx.kit.json.Json;
import dev.webctx.tools.AnswerStatus;
import dev.webctx.tools.ToolDefinition;
import dev.webctx.tools.ToolStatus;
import dev.webctx.tools.WebTools;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tools that the server offers: a task's, and with an index those of {@link IndexTools}. Thread-safe. */
public final class ServedTools {
    private static final Set<String> ANSWERS = Set.of(
            ToolStatus.OK.code(),
            ToolStatus.EMPTY.code(),
            AnswerStatus.PARTIAL.code(),
            AnswerStatus.NO_CLAIMS.code(),
            AnswerStatus.INSUFFICIENT_EVIDENCE.code());
    private static final Set<String> CLOSED_WORLD = Set.of("check_citations", IndexTools.LIST);

    private final Supplier<WebTools> tasks;
    private final @Nullable IndexTools index;

    record Result(String json, boolean isError) {}

    /** Takes what gives the task for each call: always the same for one connection, or a new one where callers are many. */
    public ServedTools(Supplier<WebTools> tasks, @Nullable IndexTools index) {
        this.tasks = tasks;
        this.index = index;
    }

    String instructions() {
        return tasks.get().instructions();
    }

    List<ObjectNode> descriptions() {
        return definitions().map(ServedTools::describe).toList();
    }

    Result call(String tool, String arguments, ProgressReporter progress) {
        String reply = reply(tool, arguments, progress);
        return new Result(reply, !ANSWERS.contains(Json.firstText(Json.parse(reply), "/status")));
    }

    private String reply(String tool, String arguments, ProgressReporter progress) {
        WebTools task = tasks.get();
        if (index == null
                || task.definitions().stream().map(ToolDefinition::name).anyMatch(tool::equals)) {
            return task.call(tool, arguments);
        }
        if (index.has(tool)) {
            return index.call(tool, Json.parse(arguments), task, progress).toString();
        }
        String names = definitions().map(ToolDefinition::name).collect(joining(", "));
        return IndexTools.invalidArguments("There is no such tool; use " + names)
                .toString();
    }

    private Stream<ToolDefinition> definitions() {
        return Stream.concat(
                tasks.get().definitions().stream(), index == null ? Stream.empty() : index.definitions().stream());
    }

    private static ObjectNode describe(ToolDefinition tool) {
        ObjectNode json = Json.object().put("name", tool.name()).put("description", tool.description());
        json.set("inputSchema", Json.parse(tool.inputSchema()));
        boolean writes = tool.name().equals(IndexTools.ADD);
        ObjectNode hints = json.putObject("annotations")
                .put("readOnlyHint", !writes)
                .put("openWorldHint", !CLOSED_WORLD.contains(tool.name()));
        if (writes) {
            hints.put("destructiveHint", false).put("idempotentHint", true);
        }
        return json;
    }
}

package dev.webctx.spring.ai;

import dev.webctx.tools.WebTools;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.ai.chat.model.ToolContext;
import org.springframework.ai.tool.ToolCallback;
import org.springframework.ai.tool.definition.DefaultToolDefinition;
import org.springframework.ai.tool.definition.ToolDefinition;

/** One tool of one task. Thread-safe, and never throws. */
record WebToolCallback(WebTools task, ToolDefinition definition) implements ToolCallback {
    static List<ToolCallback> allOf(WebTools task) {
        return task.definitions().stream()
                .<ToolCallback>map(tool -> new WebToolCallback(
                        task, new DefaultToolDefinition(tool.name(), tool.description(), tool.inputSchema())))
                .toList();
    }

    /** Returns a tool for a name that the model made up, which says which tools there are. */
    static ToolCallback unknown(WebTools task, String name) {
        return new WebToolCallback(task, new DefaultToolDefinition(name, "There is no such tool", "{}"));
    }

    @Override
    public ToolDefinition getToolDefinition() {
        return definition;
    }

    @Override
    public String call(String arguments) {
        return task.call(definition.name(), arguments);
    }

    /** The default logs a notice on each call of a request that has a tool context. */
    @Override
    public String call(String arguments, @Nullable ToolContext context) {
        return call(arguments);
    }
}

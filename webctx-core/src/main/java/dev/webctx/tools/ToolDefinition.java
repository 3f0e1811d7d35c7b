package dev.webctx.tools;

/** A tool as a model is told of it. Immutable and thread-safe. webctx implements this interface and may add to it. */
public interface ToolDefinition {
    /** Returns the name to pass to {@link WebTools#call}. */
    String name();

    /** Returns what the tool does, and when to use it. */
    String description();

    /** Returns the JSON Schema of its arguments. */
    String inputSchema();
}

/** Serves a task's tools by the Model Context Protocol. Only {@code webctx mcp} loads it, and with it the SDK. */
@NullMarked
package dev.webctx.cli.mcp;

import org.jspecify.annotations.NullMarked;

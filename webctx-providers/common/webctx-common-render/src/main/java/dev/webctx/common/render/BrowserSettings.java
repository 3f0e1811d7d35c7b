package dev.webctx.common.render;

import java.time.Duration;

/**
 * How a context's browser runs, from its options and its environment together.
 *
 * @param executable a path or a program's name, or the empty string to look for one
 * @param allowNoSandbox whether the browser may run as root, where it has no sandbox
 */
public record BrowserSettings(String executable, boolean allowNoSandbox, int concurrentPages, Duration idleTimeout) {}

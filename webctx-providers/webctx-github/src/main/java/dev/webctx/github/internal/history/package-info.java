/** Reads a repository's issues, pull requests, commits and releases. */
@NullMarked
package dev.webctx.github.internal.history;

import org.jspecify.annotations.NullMarked;

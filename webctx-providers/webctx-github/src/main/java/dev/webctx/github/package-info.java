/** Reads GitHub's files, folders, issues, pull requests, commits, releases and gists. */
@NullMarked
package dev.webctx.github;

import org.jspecify.annotations.NullMarked;

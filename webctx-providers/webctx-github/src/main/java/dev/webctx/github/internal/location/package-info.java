/** What a GitHub URL names: its kind, repository, ref, path and lines. */
@NullMarked
package dev.webctx.github.internal.location;

import org.jspecify.annotations.NullMarked;

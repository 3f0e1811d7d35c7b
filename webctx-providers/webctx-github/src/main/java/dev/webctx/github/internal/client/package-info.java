/** Requests to GitHub's REST API and raw hosts. */
@NullMarked
package dev.webctx.github.internal.client;

import org.jspecify.annotations.NullMarked;

/** Fakes for unit tests. Start with {@link dev.webctx.testkit.TestWebContext}. */
@NullMarked
package dev.webctx.testkit;

import org.jspecify.annotations.NullMarked;

/** Start with {@link dev.webctx.WebContext}. */
@NullMarked
package dev.webctx;

import org.jspecify.annotations.NullMarked;

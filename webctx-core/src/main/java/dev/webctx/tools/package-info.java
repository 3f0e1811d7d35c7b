/** Search, read and map as budgeted tools for a model, and the check of its citations. Start with {@link dev.webctx.tools.WebTools}. */
@NullMarked
package dev.webctx.tools;

import org.jspecify.annotations.NullMarked;

/** Cuts a page down to the passages that matter. */
@NullMarked
package dev.webctx.internal.focus;

import org.jspecify.annotations.NullMarked;

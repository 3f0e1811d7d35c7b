/** Asks all search providers at once, and fuses their lists. */
@NullMarked
package dev.webctx.internal.search;

import org.jspecify.annotations.NullMarked;

/** Indexes sites and searches their passages, and cuts pages into chunks for a store of one's own. */
@NullMarked
package dev.webctx.index;

import org.jspecify.annotations.NullMarked;

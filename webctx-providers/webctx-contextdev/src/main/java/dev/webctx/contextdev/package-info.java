/** Searches, reads pages and maps sites with Context.dev. */
@NullMarked
package dev.webctx.contextdev;

import org.jspecify.annotations.NullMarked;

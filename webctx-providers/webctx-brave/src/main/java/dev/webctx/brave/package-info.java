/** Web search with the Brave Search API. */
@NullMarked
package dev.webctx.brave;

import org.jspecify.annotations.NullMarked;

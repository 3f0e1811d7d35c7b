/** Web search with your own SearXNG instance. */
@NullMarked
package dev.webctx.searxng;

import org.jspecify.annotations.NullMarked;

/** Web search with Tavily. */
@NullMarked
package dev.webctx.tavily;

import org.jspecify.annotations.NullMarked;

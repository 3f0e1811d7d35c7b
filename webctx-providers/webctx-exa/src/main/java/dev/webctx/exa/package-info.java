/** Web search with Exa. */
@NullMarked
package dev.webctx.exa;

import org.jspecify.annotations.NullMarked;

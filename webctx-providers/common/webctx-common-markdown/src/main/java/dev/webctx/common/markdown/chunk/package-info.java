/** Cuts a page's markdown into chunks. */
@NullMarked
package dev.webctx.common.markdown.chunk;

import org.jspecify.annotations.NullMarked;

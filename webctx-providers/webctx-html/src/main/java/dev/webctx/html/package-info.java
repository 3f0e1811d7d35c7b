/** Converts HTML that the caller already holds; see {@link dev.webctx.html.HtmlConverter}. */
@NullMarked
package dev.webctx.html;

import org.jspecify.annotations.NullMarked;

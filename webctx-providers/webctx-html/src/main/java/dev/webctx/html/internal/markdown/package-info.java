/** Writes a page's boxes as GitHub-flavoured markdown. */
@NullMarked
package dev.webctx.html.internal.markdown;

import org.jspecify.annotations.NullMarked;

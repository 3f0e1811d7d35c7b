/** Chooses a page's main content. */
@NullMarked
package dev.webctx.html.internal.extract;

import org.jspecify.annotations.NullMarked;

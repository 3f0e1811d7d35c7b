/** Hands a page to the browser, with a call that holds the page's requests to the caller's rules. */
@NullMarked
package dev.webctx.internal.render;

import org.jspecify.annotations.NullMarked;

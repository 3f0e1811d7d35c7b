/** Turns HTML, and the feeds and JSON-LD that carry it, into a page with its metadata. */
@NullMarked
package dev.webctx.html.internal.page;

import org.jspecify.annotations.NullMarked;

/** Turns HTML into a page: its metadata, its markdown, and whether it is really one. */
@NullMarked
package dev.webctx.html.internal.page;

import org.jspecify.annotations.NullMarked;

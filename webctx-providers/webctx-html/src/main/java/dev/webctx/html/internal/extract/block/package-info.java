/** Splits a page into blocks, and sums their words over elements and groups. */
@NullMarked
package dev.webctx.html.internal.extract.block;

import org.jspecify.annotations.NullMarked;

/** Finds lines, their reading order and the blocks that they form, from where text stands on its page. */
@NullMarked
package dev.webctx.pdf.layout;

import org.jspecify.annotations.NullMarked;

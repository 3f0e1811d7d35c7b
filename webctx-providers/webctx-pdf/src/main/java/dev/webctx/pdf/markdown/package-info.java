/** Writes blocks of lines as markdown, with an anchor for each page. */
@NullMarked
package dev.webctx.pdf.markdown;

import org.jspecify.annotations.NullMarked;

/** Writes blocks of lines as markdown, with an anchor for each page. Internal to webctx. */
@NullMarked
package dev.webctx.pdf.internal.markdown;

import org.jspecify.annotations.NullMarked;

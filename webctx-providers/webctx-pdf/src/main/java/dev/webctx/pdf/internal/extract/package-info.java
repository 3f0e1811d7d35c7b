/** Takes glyphs, lines, tags and metadata out of a PDF, within limits on time and memory. Internal to webctx. */
@NullMarked
package dev.webctx.pdf.internal.extract;

import org.jspecify.annotations.NullMarked;

/** Loads the fonts of a PDF, and tells which characters their codes stand for. Internal to webctx. */
@NullMarked
package dev.webctx.pdf.internal.font;

import org.jspecify.annotations.NullMarked;

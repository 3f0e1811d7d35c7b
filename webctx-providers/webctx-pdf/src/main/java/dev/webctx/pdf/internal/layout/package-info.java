/** Puts text in reading order, and groups it into headings, paragraphs, lists and code. Internal to webctx. */
@NullMarked
package dev.webctx.pdf.internal.layout;

import org.jspecify.annotations.NullMarked;

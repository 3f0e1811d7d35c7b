/** Finds the tables of a page, from its tags, its ruling lines or the alignment of its text. Internal to webctx. */
@NullMarked
package dev.webctx.pdf.internal.table;

import org.jspecify.annotations.NullMarked;

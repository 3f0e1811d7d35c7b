/** The positioned text that the steps of a conversion hand to one another. Internal to webctx. */
@NullMarked
package dev.webctx.pdf.internal.text;

import org.jspecify.annotations.NullMarked;

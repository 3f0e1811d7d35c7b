/** Takes positioned text, the outline and metadata out of a file. No other package knows PDFBox. */
@NullMarked
package dev.webctx.pdf.extract;

import org.jspecify.annotations.NullMarked;

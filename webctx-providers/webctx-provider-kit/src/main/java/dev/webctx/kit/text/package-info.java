/** Decoding, cleaning and measuring plain text. */
@NullMarked
package dev.webctx.kit.text;

import org.jspecify.annotations.NullMarked;

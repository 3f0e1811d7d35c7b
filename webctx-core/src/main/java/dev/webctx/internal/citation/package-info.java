/** Checks a model's claims against the text that was kept, and renders the answer. */
@NullMarked
package dev.webctx.internal.citation;

import org.jspecify.annotations.NullMarked;

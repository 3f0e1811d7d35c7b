/** Writes pages around what GitHub's users wrote. */
@NullMarked
package dev.webctx.github.internal.page;

import org.jspecify.annotations.NullMarked;

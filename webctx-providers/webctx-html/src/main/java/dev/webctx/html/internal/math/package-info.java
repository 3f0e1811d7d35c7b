/** Recovers formulas as TeX. */
@NullMarked
package dev.webctx.html.internal.math;

import org.jspecify.annotations.NullMarked;

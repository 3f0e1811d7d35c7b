/** Recovers source code and its language from the markup of syntax highlighters. */
@NullMarked
package dev.webctx.html.internal.code;

import org.jspecify.annotations.NullMarked;

/** Failures that several parts make. */
@NullMarked
package dev.webctx.internal.failure;

import org.jspecify.annotations.NullMarked;

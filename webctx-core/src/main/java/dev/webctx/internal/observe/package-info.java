/** Tells observers of operations, and carries the current operation from thread to thread. */
@NullMarked
package dev.webctx.internal.observe;

import org.jspecify.annotations.NullMarked;

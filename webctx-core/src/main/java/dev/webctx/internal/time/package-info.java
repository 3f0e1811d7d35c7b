/** Deadlines, and the threads that keep them. */
@NullMarked
package dev.webctx.internal.time;

import org.jspecify.annotations.NullMarked;

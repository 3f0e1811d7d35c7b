/** Deadlines, and the threads that keep them. */
@NullMarked
package dev.webctx.internal.concurrent;

import org.jspecify.annotations.NullMarked;

/** Deadlines, the threads that keep them, and the bounded maps that those share. */
@NullMarked
package dev.webctx.internal.concurrent;

import org.jspecify.annotations.NullMarked;

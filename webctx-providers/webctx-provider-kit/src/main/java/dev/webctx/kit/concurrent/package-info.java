/** Lets concurrent callers share one load, and runs jobs in order. */
@NullMarked
package dev.webctx.kit.concurrent;

import org.jspecify.annotations.NullMarked;

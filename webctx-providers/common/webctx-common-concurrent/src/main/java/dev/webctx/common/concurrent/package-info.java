/** Lets concurrent callers share one load. */
@NullMarked
package dev.webctx.common.concurrent;

import org.jspecify.annotations.NullMarked;

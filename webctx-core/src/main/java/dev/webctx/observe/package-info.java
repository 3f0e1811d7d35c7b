/** Reports of what a context does, for metrics, traces and logs. webctx-micrometer is built on them. */
@NullMarked
package dev.webctx.observe;

import org.jspecify.annotations.NullMarked;

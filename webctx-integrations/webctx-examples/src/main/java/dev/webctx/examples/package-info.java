/** The quick start, which uses nothing of webctx but its public API. */
@NullMarked
package dev.webctx.examples;

import org.jspecify.annotations.NullMarked;

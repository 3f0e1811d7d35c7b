/** Finds the providers. */
@NullMarked
package dev.webctx.internal.provider;

import org.jspecify.annotations.NullMarked;

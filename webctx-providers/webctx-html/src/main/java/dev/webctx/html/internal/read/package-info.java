/** The readers, which are public only for {@link java.util.ServiceLoader}. */
@NullMarked
package dev.webctx.html.internal.read;

import org.jspecify.annotations.NullMarked;

/** Which URLs may be contacted. */
@NullMarked
package dev.webctx.internal.guard;

import org.jspecify.annotations.NullMarked;

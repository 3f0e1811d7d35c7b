/** A read: shared downloads, and the ladder of readers. */
@NullMarked
package dev.webctx.internal.read;

import org.jspecify.annotations.NullMarked;

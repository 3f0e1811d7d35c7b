/** What a context is made of. Nothing here or below is covered by the compatibility promise. */
@NullMarked
package dev.webctx.internal;

import org.jspecify.annotations.NullMarked;

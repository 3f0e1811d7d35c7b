/** Chooses a site mapper, and checks what it gives. */
@NullMarked
package dev.webctx.internal.map;

import org.jspecify.annotations.NullMarked;

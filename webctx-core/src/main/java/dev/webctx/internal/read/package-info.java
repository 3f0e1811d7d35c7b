/** The read ladder and the page cache. */
@NullMarked
package dev.webctx.internal.read;

import org.jspecify.annotations.NullMarked;

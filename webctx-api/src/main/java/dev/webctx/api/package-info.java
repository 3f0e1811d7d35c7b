/** What goes into search, read and map, and what comes out. Every value here is immutable. */
@NullMarked
package dev.webctx.api;

import org.jspecify.annotations.NullMarked;

/** The page cache: its keys, its store, and the rules of HTTP caching. */
@NullMarked
package dev.webctx.internal.cache;

import org.jspecify.annotations.NullMarked;

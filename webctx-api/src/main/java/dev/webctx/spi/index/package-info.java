/** What a store for the index implements, starting from {@link dev.webctx.spi.index.IndexStoreProvider}. */
@NullMarked
package dev.webctx.spi.index;

import org.jspecify.annotations.NullMarked;

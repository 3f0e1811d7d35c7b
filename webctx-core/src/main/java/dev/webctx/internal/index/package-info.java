/** The index above its store: who may see a site, how it is searched and read, and how it is refreshed. */
@NullMarked
package dev.webctx.internal.index;

import org.jspecify.annotations.NullMarked;

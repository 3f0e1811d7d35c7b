/** The index, embedded in a folder. */
@NullMarked
package dev.webctx.lucene;

import org.jspecify.annotations.NullMarked;

/**
 * What core keeps in a store, as JSON. Later releases must read what this one wrote: add fields with defaults, and change
 * the meaning of none.
 */
@NullMarked
package dev.webctx.internal.index.state;

import org.jspecify.annotations.NullMarked;

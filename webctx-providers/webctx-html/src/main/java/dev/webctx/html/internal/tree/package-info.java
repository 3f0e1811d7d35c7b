/** Reduces each generator's markup to one tree of what a visitor sees. */
@NullMarked
package dev.webctx.html.internal.tree;

import org.jspecify.annotations.NullMarked;

/** Parses HTML, and reads what an element's attributes and styles say about it. */
@NullMarked
package dev.webctx.html.internal.dom;

import org.jspecify.annotations.NullMarked;

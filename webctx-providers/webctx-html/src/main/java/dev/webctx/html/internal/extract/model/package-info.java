/** The classifier that gives each block its probability of being main content. */
@NullMarked
package dev.webctx.html.internal.extract.model;

import org.jspecify.annotations.NullMarked;

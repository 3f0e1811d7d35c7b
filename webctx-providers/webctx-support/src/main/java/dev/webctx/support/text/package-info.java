/** Cleaning and ranking plain text. Internal to webctx. */
@NullMarked
package dev.webctx.support.text;

import org.jspecify.annotations.NullMarked;

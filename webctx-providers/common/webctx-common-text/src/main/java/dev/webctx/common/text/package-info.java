/** Cleaning and ranking plain text. Internal to webctx. */
@NullMarked
package dev.webctx.common.text;

import org.jspecify.annotations.NullMarked;

/** Reading and writing JSON. Internal to webctx. */
@NullMarked
package dev.webctx.support.json;

import org.jspecify.annotations.NullMarked;

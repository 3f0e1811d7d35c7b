/** Reading and writing JSON. */
@NullMarked
package dev.webctx.kit.json;

import org.jspecify.annotations.NullMarked;

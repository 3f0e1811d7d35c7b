/** Reading and writing JSON. Internal to webctx. */
@NullMarked
package dev.webctx.common.json;

import org.jspecify.annotations.NullMarked;

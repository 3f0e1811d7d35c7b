/** The interfaces between core, the crawler and the browser. */
@NullMarked
package dev.webctx.common.render;

import org.jspecify.annotations.NullMarked;

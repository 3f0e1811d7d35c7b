/** URLs as people and pages write them. */
@NullMarked
package dev.webctx.kit.url;

import org.jspecify.annotations.NullMarked;

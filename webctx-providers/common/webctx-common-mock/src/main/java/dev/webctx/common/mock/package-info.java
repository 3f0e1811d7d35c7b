/** The mock service that the hosted providers' tests share. */
@NullMarked
package dev.webctx.common.mock;

import org.jspecify.annotations.NullMarked;

/** What a provider implements, and the {@link dev.webctx.spi.Call} that it works through. */
@NullMarked
package dev.webctx.spi;

import org.jspecify.annotations.NullMarked;

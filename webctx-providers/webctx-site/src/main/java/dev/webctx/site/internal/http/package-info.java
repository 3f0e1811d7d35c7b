/** Sends a crawler's requests at a pace that each origin can bear. */
@NullMarked
package dev.webctx.site.internal.http;

import org.jspecify.annotations.NullMarked;

/** What lies below every request and can be replaced or watched: the transport, the resolver and the events. */
@NullMarked
package dev.webctx.http;

import org.jspecify.annotations.NullMarked;

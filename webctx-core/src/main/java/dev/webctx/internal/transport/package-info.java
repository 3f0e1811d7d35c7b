/** The transport on java.net.http. */
@NullMarked
package dev.webctx.internal.transport;

import org.jspecify.annotations.NullMarked;

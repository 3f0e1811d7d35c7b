/** The one door that every outbound request passes. */
@NullMarked
package dev.webctx.internal.door;

import org.jspecify.annotations.NullMarked;

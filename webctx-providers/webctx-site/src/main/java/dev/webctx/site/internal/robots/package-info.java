/** The Robots Exclusion Protocol, RFC 9309. Internal to webctx. */
@NullMarked
package dev.webctx.site.internal.robots;

import org.jspecify.annotations.NullMarked;

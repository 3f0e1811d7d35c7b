/** The pipeline that every outbound request passes. */
@NullMarked
package dev.webctx.internal.request;

import org.jspecify.annotations.NullMarked;

/** Decides when a request may be sent, a body may grow and a page may be converted. */
@NullMarked
package dev.webctx.internal.admission;

import org.jspecify.annotations.NullMarked;

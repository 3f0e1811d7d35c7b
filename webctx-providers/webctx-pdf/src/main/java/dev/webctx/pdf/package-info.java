/** The PDF reader. Its work passes through three packages: {@code extract}, {@code layout} and {@code markdown}. */
@NullMarked
package dev.webctx.pdf;

import org.jspecify.annotations.NullMarked;

/** The {@code webctx} command. Its flags and output are the contract; its classes are not. */
@NullMarked
package dev.webctx.cli;

import org.jspecify.annotations.NullMarked;

/** Reads files, folders, READMEs and gists. */
@NullMarked
package dev.webctx.github.internal.file;

import org.jspecify.annotations.NullMarked;

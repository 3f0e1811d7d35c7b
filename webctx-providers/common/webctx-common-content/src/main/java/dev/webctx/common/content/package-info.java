/** What a response's body is: its format, its text and, for HTML, what it declares and where it links to. */
@NullMarked
package dev.webctx.common.content;

import org.jspecify.annotations.NullMarked;

/** Tells a page from what servers send in its place under a successful status. */
@NullMarked
package dev.webctx.common.content.verdict;

import org.jspecify.annotations.NullMarked;

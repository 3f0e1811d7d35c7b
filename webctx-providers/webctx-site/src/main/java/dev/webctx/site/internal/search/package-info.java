/** Finding and reading what a site publishes for search. Internal to webctx. */
@NullMarked
package dev.webctx.site.internal.search;

import org.jspecify.annotations.NullMarked;

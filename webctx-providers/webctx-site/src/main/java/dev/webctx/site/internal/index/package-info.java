/** A site's pages in memory, and their ranking against a query. Internal to webctx. */
@NullMarked
package dev.webctx.site.internal.index;

import org.jspecify.annotations.NullMarked;

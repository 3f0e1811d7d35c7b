/** Lists a site's pages from what it publishes and what it links to. */
@NullMarked
package dev.webctx.site.internal.map;

import org.jspecify.annotations.NullMarked;

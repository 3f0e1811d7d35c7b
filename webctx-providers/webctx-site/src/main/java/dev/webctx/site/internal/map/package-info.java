/** Finding a site's pages from its sitemaps, its llms.txt and its links. Internal to webctx. */
@NullMarked
package dev.webctx.site.internal.map;

import org.jspecify.annotations.NullMarked;

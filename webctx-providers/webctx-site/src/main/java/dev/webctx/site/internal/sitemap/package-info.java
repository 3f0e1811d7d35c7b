/** Reads the lists of pages that a site publishes: sitemaps, feeds and llms.txt. */
@NullMarked
package dev.webctx.site.internal.sitemap;

import org.jspecify.annotations.NullMarked;

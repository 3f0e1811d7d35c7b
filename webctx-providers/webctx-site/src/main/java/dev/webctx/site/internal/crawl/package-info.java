/** The crawler that crawls, maps and site search share. */
@NullMarked
package dev.webctx.site.internal.crawl;

import org.jspecify.annotations.NullMarked;

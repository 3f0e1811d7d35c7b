/** Joins a site crawler to the readers, for the public crawl and for the index. */
@NullMarked
package dev.webctx.internal.crawl;

import org.jspecify.annotations.NullMarked;

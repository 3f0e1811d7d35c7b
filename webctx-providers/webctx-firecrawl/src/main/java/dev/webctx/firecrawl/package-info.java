/** Reads pages and maps sites with Firecrawl, in its cloud or self-hosted. */
@NullMarked
package dev.webctx.firecrawl;

import org.jspecify.annotations.NullMarked;

/** The index on an OpenSearch cluster. docs/opensearch.md describes its layout. */
@NullMarked
package dev.webctx.opensearch;

import org.jspecify.annotations.NullMarked;

/**
 * Text analysis and ranking, the same for every store. {@link dev.webctx.common.search.PageAnalyzer} turns a page into
 * terms, a store keeps them behind a {@link dev.webctx.common.search.TermIndex}, and {@link
 * dev.webctx.common.search.PageRanker} ranks its pages for a query.
 */
@NullMarked
package dev.webctx.common.search;

import org.jspecify.annotations.NullMarked;

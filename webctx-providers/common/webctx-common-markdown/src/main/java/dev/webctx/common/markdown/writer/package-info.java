/**
 * Writes markdown in which text from outside stays text. {@link dev.webctx.common.markdown.writer.InlineWriter} makes
 * the content of one paragraph, heading or cell; {@link dev.webctx.common.markdown.writer.BlockWriter} puts blocks
 * into a document and records its anchors. Internal to webctx.
 */
@NullMarked
package dev.webctx.common.markdown.writer;

import org.jspecify.annotations.NullMarked;

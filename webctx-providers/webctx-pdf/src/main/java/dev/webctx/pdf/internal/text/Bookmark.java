package dev.webctx.pdf.internal.text;

/**
 * An entry of the outline.
 *
 * @param level its depth in the outline, from one
 * @param depth how far below the top of its page it points, in points
 */
public record Bookmark(String title, int level, int page, float depth) {}

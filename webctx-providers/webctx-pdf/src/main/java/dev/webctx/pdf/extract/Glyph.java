package dev.webctx.pdf.extract;

import dev.webctx.pdf.layout.Run;

/** One drawn shape, in the coordinates of a {@link Run}. Its text may be several characters, or none. */
record Glyph(String text, float left, float width, float baseline, float size, boolean monospaced, boolean bold) {
    float right() {
        return left + width;
    }
}

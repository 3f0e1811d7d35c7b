package dev.webctx.pdf.internal.extract;

/** One drawn shape, in the coordinates of a {@link TextRun}. Its text may be several characters, or none. */
record Glyph(String text, float left, float width, float baseline, float size, boolean monospaced, boolean bold) {
    Glyph withText(String other) {
        return new Glyph(other, left, width, baseline, size, monospaced, bold);
    }

    float right() {
        return left + width;
    }
}

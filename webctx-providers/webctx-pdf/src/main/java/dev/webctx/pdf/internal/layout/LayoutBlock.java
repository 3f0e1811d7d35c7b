package dev.webctx.pdf.internal.layout;

import dev.webctx.pdf.internal.text.Line;
import java.util.List;

/**
 * Lines that belong together. They may lie on several pages.
 *
 * @param level a heading's level, from one; zero for other kinds
 */
public record LayoutBlock(Kind kind, int level, List<Line> lines) {
    /** What the lines form. */
    public enum Kind {
        HEADING,
        PARAGRAPH,
        ITEM,
        CODE,
        TABLE
    }

    static LayoutBlock heading(int level, List<Line> lines) {
        return new LayoutBlock(Kind.HEADING, level, lines);
    }

    /** Returns the first line. */
    public Line first() {
        return lines.get(0);
    }
}

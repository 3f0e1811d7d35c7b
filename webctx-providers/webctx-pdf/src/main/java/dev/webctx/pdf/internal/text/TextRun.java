package dev.webctx.pdf.internal.text;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Text on one line with no wide gap in it. Lengths are in points, from the page's top left corner.
 *
 * @param text the characters as they stand from left to right, even in a right-to-left script
 * @param pitch the width of its monospaced characters, or zero
 * @param monospacedShare how much of it is monospaced, from zero to one
 * @param sequence its place in the order of drawing
 * @param table the table that this run stands for in the order of reading, if any; the text is then that of its cells
 */
public record TextRun(
        String text,
        float left,
        float right,
        float baseline,
        float size,
        float pitch,
        float monospacedShare,
        boolean bold,
        int sequence,
        @Nullable Table table) {
    /** The widest gap within a run, in font sizes. It is less than any gap between columns. */
    public static final float WIDEST_SPACE = 0.8f;

    private static final int MAX_SPACES = 80;

    /** Returns how many characters the runs have. */
    public static int characters(List<TextRun> runs) {
        int count = 0;
        for (TextRun run : runs) {
            count += run.text().length();
        }
        return count;
    }

    /** Returns how many spaces of a monospaced font fill a gap: at least one. */
    public static int spaces(float gap, float pitch) {
        return Math.max(1, Math.min(MAX_SPACES, Math.round(gap / pitch)));
    }

    /** Returns this run with its place in the order of drawing, moved down by some points. */
    public TextRun placed(int place, float down) {
        return new TextRun(text, left, right, baseline + down, size, pitch, monospacedShare, bold, place, table);
    }

    /** Returns a run of the same style and baseline with other text. */
    public TextRun withText(String newText, float newLeft, float newRight) {
        return new TextRun(newText, newLeft, newRight, baseline, size, pitch, monospacedShare, bold, sequence, table);
    }

    /** Returns the runs as a page that is read from the right needs them, if theirs is one. */
    public static List<TextRun> mirroredIf(boolean rightToLeft, List<TextRun> runs) {
        return rightToLeft ? runs.stream().map(TextRun::mirrored).toList() : runs;
    }

    private TextRun mirrored() {
        return new TextRun(text, -right, -left, baseline, size, pitch, monospacedShare, bold, sequence, table);
    }

    public float width() {
        return right - left;
    }

    public float center() {
        return (left + right) / 2;
    }

    public boolean monospaced() {
        return monospacedShare > 0.9f;
    }
}

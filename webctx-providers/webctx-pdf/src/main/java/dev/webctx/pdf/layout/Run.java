package dev.webctx.pdf.layout;

import java.util.List;

/**
 * Text on one line with no wide gap in it. Lengths are in points, from the page's top left corner.
 *
 * @param text the characters as they stand from left to right, even in a right-to-left script
 * @param pitch the width of its monospaced characters, or zero
 * @param monospacedShare how much of it is monospaced, from zero to one
 * @param sequence its place in the order of drawing
 */
public record Run(
        String text,
        float left,
        float right,
        float baseline,
        float size,
        float pitch,
        float monospacedShare,
        boolean bold,
        int sequence) {
    /** The widest gap within a run, in font sizes. It is less than any gap between columns. */
    public static final float WIDEST_SPACE = 0.8f;

    private static final int MAX_SPACES = 80;

    /** Returns how many characters the runs have. */
    public static int characters(List<Run> runs) {
        return runs.stream().mapToInt(run -> run.text().length()).sum();
    }

    /** Returns how many spaces of a monospaced font fill a gap: at least one. */
    public static int spaces(float gap, float pitch) {
        return Math.max(1, Math.min(MAX_SPACES, Math.round(gap / pitch)));
    }

    /** Returns this run with its place in the order of drawing, moved down by some points. */
    public Run placed(int place, float down) {
        return new Run(text, left, right, baseline + down, size, pitch, monospacedShare, bold, place);
    }

    Run mirrored() {
        return new Run(text, -right, -left, baseline, size, pitch, monospacedShare, bold, sequence);
    }

    boolean monospaced() {
        return monospacedShare > 0.9f;
    }
}

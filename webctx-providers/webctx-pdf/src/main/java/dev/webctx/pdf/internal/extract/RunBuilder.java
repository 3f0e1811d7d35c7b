package dev.webctx.pdf.internal.extract;

import dev.webctx.pdf.internal.table.CellTag;
import dev.webctx.pdf.internal.table.DrawnRun;
import dev.webctx.pdf.internal.text.ScriptMarks;
import dev.webctx.pdf.internal.text.TextRun;
import dev.webctx.pdf.internal.text.WritingSystems;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Joins glyphs that follow one another closely on a line, and finds the spaces between them. */
final class RunBuilder {
    private static final String SPACING_ACCENTS = "`´ˆ^˜~¯˘˙¨˚˝ˇ¸˛";
    private static final String COMBINING_ACCENTS =
            "\u0300\u0301\u0302\u0302\u0303\u0303\u0304\u0306\u0307\u0308\u030A\u030B\u030C\u0327\u0328";

    /** The signs that a superscript or a subscript may follow. */
    private static final String BASE_SIGNS = ".,;:!?)]}|%\"'”’»€$£*+-−=。、，）」";

    private static final int LONGEST_LEADING_SCRIPT = 3;

    private final StringBuilder text = new StringBuilder();
    private final StringBuilder marksAhead = new StringBuilder();
    private final List<DrawnRun.Gap> gaps = new ArrayList<>();
    private final @Nullable CellTag tag;
    private final float left;
    private float right;
    private Glyph last;
    private int lastStart;

    /** A glyph of the size that most of the run has, by a running majority vote. */
    private Glyph typical;

    /** The last glyph that was no superscript or subscript. */
    private Glyph base;

    private int votes;
    private int glyphs;
    private int monospaced;
    private int bold;
    private float pitch;
    private boolean spaceDrawn;
    private boolean inNewTextObject;

    RunBuilder(Glyph first, @Nullable CellTag tag) {
        this.tag = tag;
        base = first;
        left = first.left();
        right = first.right();
        last = first;
        typical = first;
        append(first);
    }

    /** Returns whether the run lies in this cell; null stands for none. */
    boolean isIn(@Nullable CellTag cell) {
        return Objects.equals(tag, cell);
    }

    void startTextObject() {
        inNewTextObject = true;
    }

    /** Adds the glyph, unless it belongs to another run. */
    boolean take(Glyph glyph) {
        float size = Math.max(glyph.size(), last.size());
        if (WritingSystems.isRightToLeftMark(glyph.text())
                && Math.abs(glyph.left() - right) < 2 * size
                && Math.abs(glyph.baseline() - last.baseline()) < size) {
            takeMark(glyph);
            return true;
        }
        float gap = glyph.left() - right;
        boolean sameLine = Math.abs(glyph.baseline() - typical.baseline()) < 0.5f * Math.max(size, typical.size());
        if (!sameLine
                || followsLargeInitial(glyph)
                || gap > TextRun.WIDEST_SPACE * size
                || glyph.right() < last.left() + 0.01f * size - markSlack(glyph)) {
            return false;
        }
        if (glyph.text().isBlank()) {
            takeBlank(glyph, gap / size);
        } else if (!isOverprint(glyph) && !combineAccent(glyph)) {
            markLeadingScript(glyph);
            separate(glyph, gap, size);
            append(glyph);
        }
        return true;
    }

    DrawnRun build() {
        String all = text.append(marksAhead).toString().strip();
        float monospacedShare = (float) monospaced / glyphs;
        TextRun run = new TextRun(
                all, left, right, typical.baseline(), typical.size(), pitch, monospacedShare, bold == glyphs, 0, null);
        return new DrawnRun(run, gaps, tag);
    }

    /** The first line beside a dropped initial is smaller and higher, but no superscript. */
    private boolean followsLargeInitial(Glyph glyph) {
        return text.length() <= 2
                && last.size() >= LargeInitials.LEAST_ENLARGEMENT * glyph.size()
                && last.baseline() - glyph.baseline() > 0.5f * glyph.size()
                && Character.isUpperCase(last.text().charAt(0));
    }

    /** A mark has no width, and may be drawn anywhere over its letter. */
    private static float markSlack(Glyph glyph) {
        return glyph.width() < 0.05f * glyph.size() ? glyph.size() / 2 : 0;
    }

    private void separate(Glyph glyph, float gap, float size) {
        if (spaceDrawn ? gap > 0.03f * size : WritingSystems.isSpace(gap / size, text, glyph.text())) {
            boolean code = glyph.monospaced() && last.monospaced() && pitch > 0;
            int start = text.length();
            text.append(" ".repeat(code ? TextRun.spaces(gap, pitch) : 1));
            gaps.add(new DrawnRun.Gap(
                    start, text.length(), /* left= */ right, /* right= */ glyph.left(), spaceDrawn, inNewTextObject));
        }
    }

    /** A glyph without text takes room, but is no space. */
    private void takeBlank(Glyph glyph, float gap) {
        if (!glyph.text().isEmpty()) {
            spaceDrawn = true;
            return;
        }
        if (WritingSystems.isSpace(gap, text, "?") && text.charAt(text.length() - 1) != ' ') {
            text.append(' ');
            spaceDrawn = false;
        }
        right = Math.max(right, glyph.right());
    }

    /** Puts a vowel mark to the left of the letter that it stands over, whichever of the two is drawn first. */
    private void takeMark(Glyph mark) {
        if (mark.left() < right - 0.15f * last.width()) {
            text.insert(lastStart, mark.text());
        } else {
            marksAhead.append(mark.text());
        }
    }

    /** Some programs make text bold by drawing it twice. */
    private boolean isOverprint(Glyph glyph) {
        return Math.abs(glyph.left() - last.left()) < 0.2f * glyph.width()
                && glyph.text().equals(last.text());
    }

    /** TeX draws an accent and its letter as two glyphs, one over the other. */
    private boolean combineAccent(Glyph glyph) {
        float overlap = Math.min(last.right(), glyph.right()) - Math.max(last.left(), glyph.left());
        if (overlap <= 0.6f * Math.min(last.width(), glyph.width())) {
            return false;
        }
        boolean accentFirst = SPACING_ACCENTS.contains(last.text());
        Glyph letter = accentFirst ? glyph : last;
        int accent = SPACING_ACCENTS.indexOf(accentFirst ? last.text() : glyph.text());
        if (accent < 0 || !Character.isLetter(letter.text().charAt(0))) {
            return false;
        }
        String combined = letter.text().replace('ı', 'i') + COMBINING_ACCENTS.charAt(accent);
        text.setLength(lastStart);
        append(letter.withText(Normalizer.normalize(combined, Normalizer.Form.NFC)));
        return true;
    }

    /** A digit that is raised counts even at full size. A bullet or a large operator is no base. */
    private char scriptOf(Glyph glyph) {
        float rise = base.baseline() - glyph.baseline();
        if (Math.abs(rise) < 0.05f * base.size()) {
            return ScriptMarks.NONE;
        }
        int before = base.text().codePointAt(0);
        boolean afterWord = Character.isLetterOrDigit(before);
        if (afterWord
                && rise > 0.25f * base.size()
                && glyph.size() <= base.size()
                && Character.isDigit(glyph.text().charAt(0))) {
            return ScriptMarks.SUPERSCRIPT;
        }
        return afterWord || BASE_SIGNS.indexOf(before) >= 0
                ? ScriptMarks.of(glyph.size(), rise, base.size())
                : ScriptMarks.NONE;
    }

    /** A footnote's number, or an isotope's, comes before the text that shows it to be raised. */
    private void markLeadingScript(Glyph next) {
        if (glyphs <= LONGEST_LEADING_SCRIPT
                && gaps.isEmpty()
                && !ScriptMarks.isMark(text.charAt(0))
                && ScriptMarks.of(base.size(), next.baseline() - base.baseline(), next.size())
                        == ScriptMarks.SUPERSCRIPT) {
            text.replace(0, text.length(), ScriptMarks.mark(text.toString(), ScriptMarks.SUPERSCRIPT));
            votes = 0;
        }
    }

    private void append(Glyph glyph) {
        if (!marksAhead.isEmpty()) {
            text.append(marksAhead);
            marksAhead.setLength(0);
        }
        lastStart = text.length();
        char script = scriptOf(glyph);
        text.append(ScriptMarks.mark(glyph.text(), script));
        right = Math.max(right, glyph.right());
        last = glyph;
        spaceDrawn = false;
        inNewTextObject = false;
        if (script == ScriptMarks.NONE) {
            base = glyph;
            typical = votes == 0 ? glyph : typical;
            votes += Math.abs(glyph.size() - typical.size()) < 0.1f ? 1 : -1;
        }
        glyphs++;
        bold += glyph.bold() ? 1 : 0;
        if (glyph.monospaced()) {
            monospaced++;
            pitch = Math.max(glyph.width(), 0.3f * glyph.size());
        }
    }
}

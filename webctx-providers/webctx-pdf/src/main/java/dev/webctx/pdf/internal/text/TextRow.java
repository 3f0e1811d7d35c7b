package dev.webctx.pdf.internal.text;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The runs that stand at one height, from left to right. They may belong to different columns.
 *
 * @param main the longest of them, which sets the row's baseline and size
 */
public record TextRow(List<TextRun> runs, TextRun main) {
    /** The narrowest gap, in font sizes, that parts two cells rather than two words. */
    private static final float CELL_GAP = 1.15f;

    private static final int LONGEST_FOOTNOTE_MARK = 3;

    /** Sorts runs into rows, from the top. Raised and lowered text stays with its line, and a table is a row. */
    public static List<TextRow> of(List<TextRun> runs) {
        List<TextRun> sorted = new ArrayList<>(runs);
        sorted.sort(comparingDouble(TextRun::baseline));
        List<TextRow> rows = new ArrayList<>();
        int start = 0;
        while (start < sorted.size()) {
            TextRun main = sorted.get(start);
            int end = start + 1;
            for (; end < sorted.size() && areLevel(main, sorted.get(end)); end++) {
                if (sorted.get(end).text().length() > main.text().length()) {
                    main = sorted.get(end);
                }
            }
            List<TextRun> row = new ArrayList<>(sorted.subList(start, end));
            row.sort(comparingDouble(TextRun::left));
            rows.add(new TextRow(row, main));
            start = end;
        }
        return rows;
    }

    public static List<TextRun> runsOf(List<TextRow> rows) {
        List<TextRun> runs = new ArrayList<>();
        for (TextRow row : rows) {
            runs.addAll(row.runs());
        }
        return runs;
    }

    public float baseline() {
        return main.baseline();
    }

    public float size() {
        return main.size();
    }

    public float left() {
        return runs.get(0).left();
    }

    public float right() {
        float right = left();
        for (TextRun run : runs) {
            right = Math.max(right, run.right());
        }
        return right;
    }

    public boolean monospaced() {
        double monospaced = 0;
        for (TextRun run : runs) {
            monospaced += run.monospacedShare() * run.text().length();
        }
        return monospaced > 0.9 * TextRun.characters(runs);
    }

    /** Returns the row as a line of the page with this number. A table must be the only run of its row. */
    public Line toLine(int page, boolean rightToLeft) {
        boolean monospaced = monospaced();
        List<String> pieces = new ArrayList<>();
        TextRun previous = null;
        for (TextRun run : runs) {
            if (previous != null && isOverprint(previous, run)) {
                continue;
            }
            if (previous != null) {
                pieces.add(separator(previous, run, monospaced));
            }
            pieces.add(markedText(run));
            previous = run;
        }
        if (rightToLeft) {
            Collections.reverse(pieces);
        }
        String drawn = String.join("", pieces);
        String text = main.table() != null
                ? drawn
                : WritingSystems.reorder(drawn, rightToLeft || WritingSystems.rightToLeftExcess(drawn) > 0);
        boolean bold = main.bold() && runs.stream().allMatch(TextRun::bold);
        return new Line(
                text, page, left(), right(), baseline(), size(), monospaced ? main.pitch() : 0, bold, main.table());
    }

    /** A footnote's number may stand too far from its text to be in the same run. */
    private String markedText(TextRun run) {
        boolean raised = run.text().length() <= LONGEST_FOOTNOTE_MARK
                && ScriptMarks.of(run.size(), baseline() - run.baseline(), size()) == ScriptMarks.SUPERSCRIPT;
        return raised ? ScriptMarks.mark(run.text(), ScriptMarks.SUPERSCRIPT) : run.text();
    }

    private String separator(TextRun before, TextRun after, boolean monospaced) {
        float gap = after.left() - before.right();
        if (monospaced && main.pitch() > 0 && gap > main.pitch() / 2) {
            return " ".repeat(TextRun.spaces(gap, main.pitch()));
        }
        if (gap > CELL_GAP * size()) {
            return "\t";
        }
        return gap < -size() || WritingSystems.isSpace(gap / size(), before.text(), after.text()) ? " " : "";
    }

    private static boolean areLevel(TextRun upper, TextRun lower) {
        float smaller = Math.min(upper.size(), lower.size());
        float larger = Math.max(upper.size(), lower.size());
        return upper.table() == null
                && lower.table() == null
                && lower.baseline() - upper.baseline() < Math.min(0.5f * larger, 0.8f * smaller);
    }

    private static boolean isOverprint(TextRun first, TextRun second) {
        return first.text().equals(second.text()) && second.left() - first.left() < 0.15f * first.size();
    }
}

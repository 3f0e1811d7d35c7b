package dev.webctx.pdf.layout;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The runs that stand at one height, from left to right. They may belong to different columns.
 *
 * @param main the longest of them, which sets the row's baseline and size
 */
record Row(List<Run> runs, Run main) {
    /** The narrowest gap, in font sizes, that parts two cells rather than two words. */
    private static final float CELL_GAP = 1.15f;

    /** Sorts runs into rows, from the top. Raised and lowered text stays with its line. */
    static List<Row> of(List<Run> runs) {
        List<Run> sorted = new ArrayList<>(runs);
        sorted.sort(comparingDouble(Run::baseline));
        List<Row> rows = new ArrayList<>();
        int start = 0;
        while (start < sorted.size()) {
            Run main = sorted.get(start);
            int end = start + 1;
            for (; end < sorted.size() && areLevel(main, sorted.get(end)); end++) {
                if (sorted.get(end).text().length() > main.text().length()) {
                    main = sorted.get(end);
                }
            }
            List<Run> row = new ArrayList<>(sorted.subList(start, end));
            row.sort(comparingDouble(Run::left));
            rows.add(new Row(row, main));
            start = end;
        }
        return rows;
    }

    static List<Run> runsOf(List<Row> rows) {
        return rows.stream().flatMap(row -> row.runs().stream()).toList();
    }

    float baseline() {
        return main.baseline();
    }

    float size() {
        return main.size();
    }

    float left() {
        return runs.get(0).left();
    }

    float right() {
        float right = left();
        for (Run run : runs) {
            right = Math.max(right, run.right());
        }
        return right;
    }

    boolean monospaced() {
        double monospaced = 0;
        for (Run run : runs) {
            monospaced += run.monospacedShare() * run.text().length();
        }
        return monospaced > 0.9 * Run.characters(runs);
    }

    /** Returns the row as a line of a page. */
    Line toLine(Sheet sheet) {
        boolean monospaced = monospaced();
        List<String> pieces = new ArrayList<>();
        Run previous = null;
        for (Run run : runs) {
            if (previous != null && isOverprint(previous, run)) {
                continue;
            }
            if (previous != null) {
                pieces.add(separator(previous, run, monospaced));
            }
            pieces.add(run.text());
            previous = run;
        }
        if (sheet.rightToLeft()) {
            Collections.reverse(pieces);
        }
        String drawn = String.join("", pieces);
        String text = Scripts.reorder(drawn, sheet.rightToLeft() || Scripts.rightToLeftLead(drawn) > 0);
        boolean bold = runs.stream().allMatch(Run::bold);
        return new Line(text, sheet.number(), left(), right(), baseline(), size(), monospaced ? main.pitch() : 0, bold);
    }

    private String separator(Run before, Run after, boolean monospaced) {
        float gap = after.left() - before.right();
        if (monospaced && main.pitch() > 0 && gap > main.pitch() / 2) {
            return " ".repeat(Run.spaces(gap, main.pitch()));
        }
        if (gap > CELL_GAP * size()) {
            return "\t";
        }
        return gap < -size() || Scripts.isSpace(gap / size(), before.text(), after.text()) ? " " : "";
    }

    private static boolean areLevel(Run upper, Run lower) {
        float smaller = Math.min(upper.size(), lower.size());
        float larger = Math.max(upper.size(), lower.size());
        return lower.baseline() - upper.baseline() < Math.min(0.5f * larger, 0.8f * smaller);
    }

    private static boolean isOverprint(Run first, Run second) {
        return first.text().equals(second.text()) && second.left() - first.left() < 0.15f * first.size();
    }
}

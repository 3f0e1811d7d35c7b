package dev.webctx.pdf.internal.layout;

import static java.util.Comparator.comparingInt;

import dev.webctx.pdf.internal.text.TextRow;
import dev.webctx.pdf.internal.text.TextRun;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** An empty strip between two columns, from one row up to another, with the runs on each side of it. */
record ColumnGap(int firstRow, int endRow, List<TextRun> left, List<TextRun> right) {
    private static final int MAX_CANDIDATES = 12;

    /** The narrowest column of prose, in font sizes. */
    private static final float NARROWEST_COLUMN = 9;

    /** Returns the gutter that has the most text beside it. The gaps of a table are none. */
    static Optional<ColumnGap> find(List<TextRow> rows, Runnable checkDeadline) {
        List<ColumnGap> gaps = new ArrayList<>();
        for (int edge : commonEdges(rows)) {
            checkDeadline.run();
            int first = 0;
            for (int i = 0; i <= rows.size(); i++) {
                if (i == rows.size() || crosses(rows.get(i), edge)) {
                    between(rows, first, i, edge)
                            .filter(ColumnGap::separatesColumns)
                            .ifPresent(gaps::add);
                    first = i + 1;
                }
            }
        }
        return gaps.stream().max(comparingInt(gap -> TextRun.characters(gap.left) + TextRun.characters(gap.right)));
    }

    /** Returns the places where several runs start, other than the margin. */
    private static List<Integer> commonEdges(List<TextRow> rows) {
        double margin = rows.stream().mapToDouble(TextRow::left).min().orElse(0);
        Map<Integer, Integer> starts = new TreeMap<>();
        for (TextRun run : TextRow.runsOf(rows)) {
            if (run.left() > margin + 4 * run.size()) {
                starts.merge(Math.round(run.left()), 1, Integer::sum);
            }
        }
        return starts.entrySet().stream()
                .filter(start -> start.getValue() > 1)
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(MAX_CANDIDATES)
                .map(Map.Entry::getKey)
                .toList();
    }

    private static boolean crosses(TextRow row, int edge) {
        for (TextRun run : row.runs()) {
            if (run.left() < edge - 2 && run.right() > edge - 0.5f * run.size()) {
                return true;
            }
        }
        return false;
    }

    private static Optional<ColumnGap> between(List<TextRow> rows, int first, int end, int edge) {
        List<TextRun> left = new ArrayList<>();
        List<TextRun> right = new ArrayList<>();
        for (TextRun run : TextRow.runsOf(rows.subList(first, end))) {
            (run.left() < edge - 2 ? left : right).add(run);
        }
        return left.size() < 2 || right.size() < 2
                ? Optional.empty()
                : Optional.of(new ColumnGap(first, end, left, right));
    }

    private boolean separatesColumns() {
        List<TextRow> leftRows = TextRow.of(left);
        List<TextRow> rightRows = TextRow.of(right);
        int lines = Math.min(leftRows.size(), rightRows.size());
        if (lines < 2 || !areSideBySide(leftRows, rightRows)) {
            return false;
        }
        if (crossings() <= 1 + lines / 4) {
            return true;
        }

        double leftWidth = proseWidth(leftRows);
        double rightWidth = proseWidth(rightRows);
        return lines >= 3 && Math.min(leftWidth, rightWidth) > 0.6 * Math.max(leftWidth, rightWidth);
    }

    private static boolean areSideBySide(List<TextRow> left, List<TextRow> right) {
        return left.get(0).baseline() < right.get(right.size() - 1).baseline()
                && right.get(0).baseline() < left.get(left.size() - 1).baseline();
    }

    /** Returns how often drawing went from one side to the other. */
    private int crossings() {
        TreeMap<Integer, Boolean> sides = new TreeMap<>();
        left.forEach(run -> sides.put(run.sequence(), true));
        right.forEach(run -> sides.put(run.sequence(), false));
        int crossings = 0;
        boolean side = sides.firstEntry().getValue();
        for (boolean next : sides.values()) {
            crossings += next == side ? 0 : 1;
            side = next;
        }
        return crossings;
    }

    /** Returns the width of the first column of these rows if most of them fill it, as prose does, else zero. */
    private static double proseWidth(List<TextRow> rows) {
        double[] widths =
                rows.stream().mapToDouble(ColumnGap::firstCellWidth).sorted().toArray();
        double full = widths[widths.length * 9 / 10];
        long filled = Arrays.stream(widths).filter(width -> width > 0.7 * full).count();
        boolean wide = full > NARROWEST_COLUMN * rows.get(rows.size() / 2).size();
        return wide && filled >= 0.6 * widths.length ? full : 0;
    }

    private static double firstCellWidth(TextRow row) {
        float right = row.left();
        for (TextRun run : row.runs()) {
            if (run.left() - right > row.size()) {
                break;
            }
            right = Math.max(right, run.right());
        }
        return row.monospaced() ? 0 : right - row.left();
    }
}

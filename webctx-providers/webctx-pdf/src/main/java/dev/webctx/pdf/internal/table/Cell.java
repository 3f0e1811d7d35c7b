package dev.webctx.pdf.internal.table;

import static java.util.stream.Collectors.joining;

import dev.webctx.pdf.internal.text.ScriptMarks;
import dev.webctx.pdf.internal.text.Table;
import dev.webctx.pdf.internal.text.TextRun;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The text of one cell while a table is being found, and the place that the cell has been given. */
final class Cell {
    private static final Pattern NUMBER =
            Pattern.compile("[-–−+(<>~±\\p{Sc} ]*+\\d[\\d.,:/' -]*+[%)\\p{Sc} ]*+(?<![-/,])|[%\\p{Sc}]");

    final List<TextRun> runs = new ArrayList<>(1);
    float left = Float.MAX_VALUE;
    float right = -Float.MAX_VALUE;

    /** The baselines of the first and the last line. */
    float top = Float.MAX_VALUE;

    float bottom = -Float.MAX_VALUE;
    final int row;
    final int rowSpan;
    int column;
    int columnSpan;
    boolean taggedAsHeader;

    /** Starts a cell that has no place yet. */
    Cell() {
        this(0, 0, 1, 1);
    }

    Cell(int row, int column, int rowSpan, int columnSpan) {
        this.row = row;
        this.column = column;
        this.rowSpan = rowSpan;
        this.columnSpan = columnSpan;
    }

    void addAll(List<TextRun> more) {
        more.forEach(this::add);
    }

    void add(TextRun run) {
        runs.add(run);
        left = Math.min(left, run.left());
        right = Math.max(right, run.right());
        top = Math.min(top, run.baseline());
        bottom = Math.max(bottom, run.baseline());
    }

    float size() {
        return runs.get(0).size();
    }

    float center() {
        return (left + right) / 2;
    }

    Table.Column extent() {
        return new Table.Column(left, right);
    }

    boolean overlaps(Cell other) {
        return left < other.right && other.left < right;
    }

    boolean isOneLine() {
        return bottom - top < size() / 2;
    }

    boolean isBold() {
        return runs.stream().allMatch(TextRun::bold);
    }

    String text() {
        return runs.size() == 1
                ? runs.get(0).text()
                : runs.stream().map(TextRun::text).collect(joining(" "));
    }

    int words() {
        return (int) text().chars().filter(character -> character == ' ').count() + 1;
    }

    /** Returns whether each of its runs is a number, an amount or a date. */
    boolean isNumeric() {
        return runs.stream()
                .allMatch(run -> NUMBER.matcher(run.text())
                        .region(0, ScriptMarks.endOfBase(run.text()))
                        .matches());
    }
}

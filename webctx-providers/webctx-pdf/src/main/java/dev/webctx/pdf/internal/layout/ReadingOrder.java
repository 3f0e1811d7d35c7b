package dev.webctx.pdf.internal.layout;

import static java.util.Comparator.comparingInt;

import dev.webctx.pdf.internal.text.Line;
import dev.webctx.pdf.internal.text.PageText;
import dev.webctx.pdf.internal.text.TextRow;
import dev.webctx.pdf.internal.text.TextRun;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;

/**
 * Puts a page's lines in the order of reading.
 *
 * <p>Position alone cannot tell two columns of text from a table, but most programs draw text in the order in which it
 * is read. So the order of drawing is followed wherever it agrees with the geometry, and the rest is cut at the gutters
 * between columns.
 */
public final class ReadingOrder {
    private static final int MAX_DEPTH = 12;

    private final PageText page;
    private final Runnable checkDeadline;
    private final List<Line> lines = new ArrayList<>();

    private ReadingOrder(PageText page, Runnable checkDeadline) {
        this.page = page;
        this.checkDeadline = checkDeadline;
    }

    /** Returns the page's lines. */
    public static List<Line> of(PageText page, Runnable checkDeadline) {
        ReadingOrder order = new ReadingOrder(page, checkDeadline);
        order.read(page.runs(), 0);
        return order.lines;
    }

    /** Cuts the area wherever all that is above was drawn before all that is below. */
    private void read(List<TextRun> area, int depth) {
        checkDeadline.run();
        List<TextRow> rows = TextRow.of(area);
        if (depth > MAX_DEPTH) {
            emit(rows);
            return;
        }
        int[] earliestFrom = new int[rows.size() + 1];
        earliestFrom[rows.size()] = Integer.MAX_VALUE;
        for (int i = rows.size() - 1; i >= 0; i--) {
            earliestFrom[i] =
                    Math.min(earliestFrom[i + 1], sequences(rows.get(i)).getMin());
        }
        int unread = 0;
        int bandStart = 0;
        int latest = -1;
        for (int i = 0; i < rows.size(); i++) {
            latest = Math.max(latest, sequences(rows.get(i)).getMax());
            if (latest < earliestFrom[i + 1]) {
                if (i > bandStart) {
                    readAtColumnGap(rows.subList(unread, bandStart), depth);
                    readBand(rows.subList(bandStart, i + 1), depth);
                    unread = i + 1;
                }
                bandStart = i + 1;
            }
        }
        readAtColumnGap(rows.subList(unread, rows.size()), depth);
    }

    /** Reads rows that were not drawn from top to bottom: columns, or table cells of several lines. */
    private void readBand(List<TextRow> rows, int depth) {
        List<TextRun> drawn = new ArrayList<>(TextRow.runsOf(rows));
        drawn.sort(comparingInt(TextRun::sequence));
        int start = 0;
        for (int i = 1; i < drawn.size(); i++) {
            List<TextRun> column = drawn.subList(start, i);
            if (startsNextColumn(drawn.get(i), column) && !returnsTo(column, drawn.subList(i, drawn.size()))) {
                read(drawn.subList(start, i), depth + 1);
                start = i;
            }
        }
        if (start > 0) {
            read(drawn.subList(start, drawn.size()), depth + 1);
        } else {
            readAtColumnGap(rows, depth);
        }
    }

    /** Returns whether drawing goes back up, into free space beside the column so far. */
    private boolean startsNextColumn(TextRun run, List<TextRun> column) {
        TextRun last = column.get(column.size() - 1);
        if (run.baseline() > last.baseline() - 0.5f * last.size() || run.left() < last.right() + 0.5f * run.size()) {
            return false;
        }
        checkDeadline.run();
        boolean beside = false;
        for (TextRun earlier : column) {
            float drop = earlier.baseline() - run.baseline();
            if (Math.abs(drop) < run.size() && earlier.right() > run.left() - 0.5f * run.size()) {
                return false;
            }
            beside |= drop < 3 * run.size();
        }
        return beside;
    }

    /** Returns whether something drawn later stands above the column or in it, such as a title that was added last. */
    private static boolean returnsTo(List<TextRun> column, List<TextRun> later) {
        TextRun last = column.get(column.size() - 1);
        return later.stream()
                .anyMatch(run -> run.baseline() < last.baseline() && run.left() < last.right() - 2 * run.size());
    }

    private void readAtColumnGap(List<TextRow> rows, int depth) {
        Optional<ColumnGap> found = ColumnGap.find(rows, checkDeadline);
        if (found.isEmpty()) {
            emit(rows);
            return;
        }
        ColumnGap gap = found.get();
        read(TextRow.runsOf(rows.subList(0, gap.firstRow())), depth + 1);
        read(gap.left(), depth + 1);
        read(gap.right(), depth + 1);
        read(TextRow.runsOf(rows.subList(gap.endRow(), rows.size())), depth + 1);
    }

    private void emit(List<TextRow> rows) {
        rows.forEach(row -> lines.add(row.toLine(page.number(), page.rightToLeft())));
    }

    private static IntSummaryStatistics sequences(TextRow row) {
        IntSummaryStatistics sequences = new IntSummaryStatistics();
        for (TextRun run : row.runs()) {
            sequences.accept(run.sequence());
        }
        return sequences;
    }
}

package dev.webctx.pdf.internal.layout;

import dev.webctx.pdf.internal.text.PageText;
import dev.webctx.pdf.internal.text.TextRun;
import java.util.List;
import java.util.stream.IntStream;

/** Removes the numbers that manuscripts, bills and court filings print beside their lines. */
public final class LineNumberFilter {
    private static final int FEWEST_LINES = 10;

    /** How wide the text must be, in font sizes, so that the first column of a table is not taken for line numbers. */
    private static final float NARROWEST_TEXT = 20;

    private LineNumberFilter() {}

    /** Returns the page without a column of numbers that count lines, outside its text. */
    public static PageText removeFrom(PageText page) {
        float left = Float.MAX_VALUE;
        float right = -Float.MAX_VALUE;
        int longLines = 0;
        for (TextRun run : page.runs()) {
            if (!isNumber(run)) {
                left = Math.min(left, run.left());
                right = Math.max(right, run.right());
                longLines += run.width() > NARROWEST_TEXT * run.size() ? 1 : 0;
            }
        }
        List<TextRun> outside = outside(page, left, right);
        return longLines >= outside.size() / 3.0 && countLines(outside) ? page.without(outside) : page;
    }

    private static List<TextRun> outside(PageText page, float left, float right) {
        return page.runs().stream()
                .filter(run -> run.right() < left || run.left() > right)
                .toList();
    }

    /** Returns whether the runs count every line, or every fifth. */
    private static boolean countLines(List<TextRun> runs) {
        if (runs.size() < 3 || !runs.stream().allMatch(LineNumberFilter::isNumber)) {
            return false;
        }
        int[] numbers =
                runs.stream().mapToInt(run -> Integer.parseInt(run.text())).toArray();
        int step = numbers[1] - numbers[0];
        boolean even = IntStream.range(1, numbers.length).allMatch(i -> numbers[i] - numbers[i - 1] == step);
        return even && (step == 1 || step == 5) && step * numbers.length >= FEWEST_LINES;
    }

    /** Four digits are more often a year. */
    private static boolean isNumber(TextRun run) {
        return run.text().length() <= 3 && run.text().chars().allMatch(Character::isDigit);
    }
}

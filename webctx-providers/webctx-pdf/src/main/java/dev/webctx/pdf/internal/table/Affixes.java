package dev.webctx.pdf.internal.table;

import dev.webctx.pdf.internal.text.TextRun;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;

/** Joins a currency sign, a bullet or a percent sign that was set apart to the text that it belongs to. */
final class Affixes {
    private static final String BULLETS = "•◦▪‣⁃∙";

    private Affixes() {}

    /** Takes runs in the order of drawing, and widens a run until it touches the next, if {@code mayJoin} allows it. */
    static List<TextRun> join(List<TextRun> runs, BiPredicate<TextRun, TextRun> mayJoin) {
        List<TextRun> joined = new ArrayList<>(runs.size());
        for (TextRun run : runs) {
            TextRun last = joined.isEmpty() ? null : joined.get(joined.size() - 1);
            if (last != null && belongTogether(last, run) && mayJoin.test(last, run)) {
                String text = BULLETS.contains(last.text()) ? last.text() + " " : last.text();
                joined.set(joined.size() - 1, last.withText(text, last.left(), run.left()));
            }
            joined.add(run);
        }
        return joined;
    }

    private static boolean belongTogether(TextRun before, TextRun after) {
        if (Math.abs(before.baseline() - after.baseline()) > after.size() / 2 || after.left() < before.right()) {
            return false;
        }
        boolean near = after.left() - before.right() < 2 * after.size();
        char last = before.text().charAt(before.text().length() - 1);
        if (before.text().length() > 1) {
            return after.text().equals("%") && near && Character.isDigit(last);
        }
        // In accounts, the sign stands at the left edge of the cell and the amount at the right.
        return Character.getType(last) == Character.CURRENCY_SYMBOL
                ? after.text().chars().noneMatch(Character::isLetter)
                : near && BULLETS.indexOf(last) >= 0 && after.text().length() > 1;
    }
}

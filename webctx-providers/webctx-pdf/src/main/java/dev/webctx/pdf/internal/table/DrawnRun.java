package dev.webctx.pdf.internal.table;

import dev.webctx.pdf.internal.text.TextRun;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A run as it was drawn, with the detail that only finding tables needs.
 *
 * @param gaps the spaces between its words, from the left
 * @param tag the table cell that the structure tree puts it in, if any
 */
public record DrawnRun(
        TextRun run, List<Gap> gaps, @Nullable CellTag tag) {
    /**
     * A space between two words, which is the characters from {@code start} to {@code end} of the run's text.
     *
     * @param drawn whether a space character fills it
     * @param startsTextObject whether the word after it was drawn as a text of its own
     */
    public record Gap(int start, int end, float left, float right, boolean drawn, boolean startsTextObject) {}

    /** Returns the run with other text in place of some, and with new edges. The gaps that were in that text are gone. */
    public DrawnRun replace(int start, int end, String text, float left, float right) {
        int shift = text.length() - (end - start);
        List<Gap> kept = new ArrayList<>();
        for (Gap gap : gaps) {
            if (gap.end <= start) {
                kept.add(gap);
            } else if (gap.start >= end) {
                kept.add(new Gap(
                        gap.start + shift, gap.end + shift, gap.left, gap.right, gap.drawn, gap.startsTextObject));
            }
        }
        String replaced = run.text().substring(0, start) + text + run.text().substring(end);
        return new DrawnRun(run.withText(replaced, left, right), kept, tag);
    }

    /** Returns the pieces that the run falls into when it is cut at some of its gaps. */
    List<TextRun> splitAt(Predicate<Gap> cuts) {
        List<TextRun> pieces = new ArrayList<>(1);
        int start = 0;
        float left = run.left();
        for (Gap gap : gaps) {
            if (cuts.test(gap)) {
                pieces.add(run.withText(run.text().substring(start, gap.start()).strip(), left, gap.left()));
                start = gap.end();
                left = gap.right();
            }
        }
        pieces.add(start == 0 ? run : run.withText(run.text().substring(start), left, run.right()));
        return pieces;
    }
}

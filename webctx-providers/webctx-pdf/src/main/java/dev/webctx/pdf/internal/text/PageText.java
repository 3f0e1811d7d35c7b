package dev.webctx.pdf.internal.text;

import static java.util.Comparator.comparingDouble;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One physical page.
 *
 * @param number its place in the file, from one
 * @param runs its text in the order of drawing
 * @param rightToLeft whether most of it is in such a script; its runs are then mirrored, so that "left" is always
 *     where a line starts
 * @param pictureShare how much of it is covered by pictures, or by text whose characters cannot be known
 */
public record PageText(int number, float height, List<TextRun> runs, boolean rightToLeft, double pictureShare) {
    /** The most that a scanner's stamp adds to a page. */
    private static final int STAMP_LENGTH = 25;

    private static final double LOGO_SHARE = 0.02;

    /** Returns how many characters it has. */
    public int characters() {
        return TextRun.characters(runs);
    }

    /** Returns the table that ends lowest, if the page has any. */
    public @Nullable Table lastTable() {
        return runs.stream()
                .map(TextRun::table)
                .filter(Objects::nonNull)
                .max(comparingDouble(Table::bottom))
                .orElse(null);
    }

    /** Returns whether it is mostly a picture with next to no text, or has nothing but a picture larger than a logo. */
    public boolean isPictureOfText() {
        return runs.isEmpty() ? pictureShare > LOGO_SHARE : pictureShare > 0.5 && characters() <= STAMP_LENGTH;
    }

    /** Returns this page at another place in a file. */
    public PageText numbered(int place) {
        return new PageText(place, height, runs, rightToLeft, pictureShare);
    }

    /** Returns the page without these very runs. */
    public PageText without(List<TextRun> removed) {
        Set<TextRun> gone = Collections.newSetFromMap(new IdentityHashMap<>());
        gone.addAll(removed);
        List<TextRun> kept = runs.stream().filter(run -> !gone.contains(run)).toList();
        return new PageText(number, height, kept, rightToLeft, pictureShare);
    }
}

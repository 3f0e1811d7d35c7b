package dev.webctx.office.internal.content;

import dev.webctx.kit.text.Texts;
import dev.webctx.office.internal.content.ListLevel.Numerals;
import java.util.Arrays;
import java.util.function.IntFunction;

/** Counts the items of one list, since files hold only the rule for their labels. */
public final class ListCounter {
    public static final int LEVELS = 10;

    private static final int MAX_PATTERN_LENGTH = 100;

    private final int[] numbers = new int[LEVELS];
    private final boolean[] started = new boolean[LEVELS];

    /** Returns the level, from 0, that stands for any that a file may name. */
    public static int clamp(int level) {
        return Math.max(0, Math.min(level, LEVELS - 1));
    }

    /** Makes the next item at a level show this number. */
    public void setNext(int level, int number) {
        numbers[level] = number - 1;
        started[level] = true;
    }

    /** Makes this level and those within it count anew. */
    public void restart(int level) {
        Arrays.fill(started, level, LEVELS, false);
    }

    /** Counts an item by PowerPoint's name for a scheme, such as {@code alphaLcParenR}. */
    public Role nextOnSlide(String scheme, int level, int start) {
        boolean upper = scheme.contains("Uc");
        Numerals numerals = Numerals.DECIMAL;
        if (scheme.startsWith("alpha")) {
            numerals = upper ? Numerals.UPPER_LETTERS : Numerals.LOWER_LETTERS;
        } else if (scheme.startsWith("roman")) {
            numerals = upper ? Numerals.UPPER_ROMAN : Numerals.LOWER_ROMAN;
        }
        String pattern = (scheme.endsWith("Both") ? "(%" : "%") + (level + 1) + (scheme.contains("Paren") ? ")" : ".");
        ListLevel label = new ListLevel(numerals, pattern, start);
        return Role.BODY.inList(level, next(level, any -> label));
    }

    /** Counts an item, and returns its label. */
    public String next(int level, IntFunction<ListLevel> levels) {
        for (int other = 0; other < LEVELS; other++) {
            if (other <= level && !started[other]) {
                numbers[other] = levels.apply(other).start() - (other == level ? 1 : 0);
                started[other] = true;
            } else if (other > level && started[other]) {
                started[other] = level >= levels.apply(other).restartsAfter();
            }
        }
        numbers[level]++;
        String label = Texts.abbreviate(levels.apply(level).pattern(), MAX_PATTERN_LENGTH);
        for (int outer = level; outer >= 0; outer--) {
            label = label.replace("%" + (outer + 1), levels.apply(outer).format(numbers[outer]));
        }
        return label;
    }
}

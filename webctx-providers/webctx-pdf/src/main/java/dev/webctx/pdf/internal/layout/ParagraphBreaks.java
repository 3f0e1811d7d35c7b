package dev.webctx.pdf.internal.layout;

import dev.webctx.pdf.internal.text.Line;
import java.util.List;
import java.util.regex.Pattern;

/** Tells a line that was wrapped from one that starts a paragraph. */
record ParagraphBreaks(List<Line> lines, TextStatistics statistics) {
    /** The least indent, in font sizes. */
    private static final float INDENT = 0.7f;

    /** How many lines on each side show where the margin is. */
    private static final int MARGIN_WINDOW = 5;

    private static final Pattern LEADER_TO_PAGE = Pattern.compile("\\. ?\\. ?\\.\\s*+\\w[\\w, ]{0,20}$");

    private static final Pattern PAGE_OF_INDEX = Pattern.compile(", \\d{1,4}$");

    /** Returns whether the line at the index goes on with the paragraph or item that began at {@code start}. */
    boolean continues(int start, int index) {
        Line above = lines.get(index - 1);
        Line line = lines.get(index);
        if (!line.hasSizeOf(above) && !line.monospaced() && !above.monospaced()) {
            return false;
        }
        if (startsItem(line, start, index) || isEntry(above, line)) {
            return false;
        }
        if (line.isBelow(above)) {
            return statistics.follows(line, above) && continuesBelow(index, index == start + 1);
        }
        boolean nextColumn = line.page() == above.page() && line.baseline() < above.baseline();
        return (nextColumn || line.page() == above.page() + 1) && continuesElsewhere(index);
    }

    private boolean startsItem(Line line, int start, int index) {
        if (ListMarker.of(line).isEmpty()) {
            return false;
        }
        Line first = lines.get(start);
        boolean sibling = ListMarker.of(first).isPresent() && indent(line, first) < INDENT;
        return ListMarker.isCertain(line) || sibling || lines.get(index - 1).endsSentence() || !isFull(index - 1);
    }

    /** Returns whether these are lines of a table, a list of terms, a table of contents or an index. */
    private static boolean isEntry(Line above, Line line) {
        int gap = line.text().indexOf('\t');
        // Justification can stretch the space after a sentence, or all of a line's spaces, as wide as a table's gaps.
        boolean stretched =
                Math.abs(line.right() - above.right()) < 1 && above.text().indexOf('\t') < 0;
        if (gap >= 0 && !stretched) {
            return true;
        }
        if (endsIn(PAGE_OF_INDEX, above) && !Character.isDigit(line.text().charAt(0))) {
            return endsIn(PAGE_OF_INDEX, line) || line.monospaced() || indent(line, above) < -INDENT;
        }
        return endsIn(LEADER_TO_PAGE, above);
    }

    private static boolean endsIn(Pattern reference, Line line) {
        String text = line.text();
        return Character.isDigit(text.charAt(text.length() - 1))
                && reference.matcher(text).find();
    }

    private boolean continuesBelow(int index, boolean secondLine) {
        Line above = lines.get(index - 1);
        Line line = lines.get(index);
        if (statistics.isCode(line)) {
            return isFull(index - 1) && !above.endsSentence() && (indent(line, above) < INDENT || secondLine);
        }
        if (above.endsSentence()) {
            return isFull(index - 1) && isAligned(line, above, secondLine && (hangs(above) || indent(line, above) < 0));
        }
        return continuesSentence(index, secondLine);
    }

    private boolean continuesSentence(int index, boolean secondLine) {
        Line above = lines.get(index - 1);
        Line line = lines.get(index);
        if (statistics.isLarge(line) && isWide(above)) {
            // A title is broken where it looks best, not where the line is full.
            return true;
        }
        if (line.startsInLowerCase()) {
            boolean nearlyFull = isWide(above) && above.width() > 0.6f * (margin(index - 1) - above.left());
            return (isFull(index - 1) || nearlyFull) && (isAligned(line, above, secondLine) || indent(line, above) > 0);
        }
        boolean underHeading = secondLine && above.bold() && !line.bold();
        return isFull(index - 1) && isAligned(line, above, secondLine) && !underHeading;
    }

    private static boolean isAligned(Line line, Line above, boolean mayShift) {
        boolean centred = Math.abs(line.left() + line.right() - above.left() - above.right()) < line.size();
        return mayShift || centred || Math.abs(indent(line, above)) <= INDENT;
    }

    private static float indent(Line line, Line above) {
        return (line.left() - above.left()) / line.size();
    }

    /** At the head of a column or a page, only the words and the length of the line before can tell. */
    private boolean continuesElsewhere(int index) {
        Line above = lines.get(index - 1);
        Line line = lines.get(index);
        if (above.endsSentence() || statistics.isCode(line) || above.bold() != line.bold()) {
            return false;
        }
        if (line.startsInLowerCase()) {
            return isWide(above) || above.text().endsWith("-");
        }
        return index > 1
                && areClose(index - 1)
                && isFull(index - 1)
                && above.text().indexOf('\t') < 0;
    }

    private static boolean hangs(Line first) {
        return first.text().indexOf('\t') >= 0
                || first.text().startsWith("[")
                || ListMarker.of(first).isPresent();
    }

    /** Returns whether the next line's first word would not have fitted on this one. */
    private boolean isFull(int index) {
        Line line = lines.get(index);
        float room = margin(index) - line.right();
        boolean hyphenated = line.text().endsWith("-") || line.text().endsWith("\u00AD");
        float slack = (line.endsSentence() ? 0.5f : 2) * line.size();
        return hyphenated || (isWide(line) && room < lines.get(index + 1).firstWordWidth() + slack);
    }

    /** Lines of a few words are more often an address or a list than a narrow column. */
    private static boolean isWide(Line line) {
        return line.width() > 8 * line.size();
    }

    /** Returns how far right the lines around this one reach; the second longest, since one may overrun. */
    private float margin(int index) {
        int first = index;
        while (first > Math.max(0, index - MARGIN_WINDOW) && areClose(first)) {
            first--;
        }
        int last = index;
        while (last < Math.min(lines.size() - 1, index + MARGIN_WINDOW) && areClose(last + 1)) {
            last++;
        }
        double[] rights = lines.subList(first, last + 1).stream()
                .mapToDouble(Line::right)
                .sorted()
                .toArray();
        return (float) rights[rights.length - (rights.length > MARGIN_WINDOW ? 2 : 1)];
    }

    private boolean areClose(int index) {
        return statistics.follows(lines.get(index), lines.get(index - 1));
    }
}

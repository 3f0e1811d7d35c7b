package dev.webctx.internal.claim;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Reads "November 2", "2nd of Nov", 2004-11-02, 11/2/04 and 02.11.2004 as dates. */
final class DateReader {
    private static final Set<String> BEFORE_MONTHS = Set.of(
            "in", "of", "since", "until", "last", "early", "late", "from", "through", "for", "by", "this", "next");

    private DateReader() {}

    /** Adds the date that begins at a token and returns the index past it, or {@code index} if none begins there. */
    static int read(FigureReader text, int index) {
        Token token = text.at(index);
        if (!token.isNumber()) {
            return monthFirst(text, index);
        }
        String[] dotted = token.key().split("\\.");
        if (dotted.length == 3 && dotted[2].matches("(19|20)\\d\\d")) {
            return numeric(text, index, index, List.of(dotted));
        }
        String gap = text.at(index + 1).gap();
        if ((gap.equals("-") || gap.equals("/")) && text.at(index + 2).gap().equals(gap)) {
            List<String> parts = IntStream.range(index, index + 3)
                    .mapToObj(at -> text.at(at).key())
                    .toList();
            return numeric(text, index, index + 2, parts);
        }
        return dayFirst(text, index);
    }

    private static int monthFirst(FigureReader text, int index) {
        int month = month(text, index);
        if (month == 0) {
            return index;
        }
        Token next = text.at(index + 1);
        int day = next.gap().matches("\\.?\\h?") ? day(next.key()) : 0;
        boolean ambiguous = !text.isEnglish() || text.at(index).key().matches(".{3}|march|april|june|august|sept");
        // Alone, May and March may be verbs, and April or Jan names.
        if (ambiguous
                && !next.isNumber()
                && !BEFORE_MONTHS.contains(text.at(index - 1).key())) {
            return index;
        }
        int last = day > 0 ? index + 1 : index;
        add(text, index, last, month, day);
        int end = day > 0 ? endOfRange(text, last + 1) : -1;
        if (end < 0 || day(text.at(end).key()) <= day) {
            return last + 1;
        }
        add(text, end, end, month, day(text.at(end).key()));
        return end + 1;
    }

    /** Returns the index of the day that ends a range, as in "15–17" and "15 to Thursday 17", or -1. */
    private static int endOfRange(FigureReader text, int afterStart) {
        boolean worded = text.at(afterStart).is("to");
        int end = worded ? afterStart + 1 : afterStart;
        end += LocaleNames.of(text.isEnglish()).weekday(text.at(end).key()) == null ? 0 : 1;
        boolean joined = worded || text.at(afterStart).gap().matches("\\.?[-–]");
        return joined && day(text.at(end).key()) > 0 ? end : -1;
    }

    private static int dayFirst(FigureReader text, int index) {
        int next = text.at(index + 1).is("st", "nd", "rd", "th") ? index + 2 : index + 1;
        int end = endOfRange(text, next);
        int shared = end < 0 ? 0 : month(text, end + 1);
        int first = day(text.at(index).key());
        if (shared > 0 && first > 0 && first < day(text.at(end).key())) {
            add(text, index, index, shared, first);
            return next;
        }
        next += text.at(next).is("of", "de") ? 1 : 0;
        int month = text.at(next).gap().matches("\\.?[\\h-]") ? month(text, next) : 0;
        if (month == 0 || first == 0) {
            return index;
        }
        add(text, index, next, month, first);
        return next + 1;
    }

    private static int numeric(FigureReader text, int first, int last, List<String> parts) {
        boolean yearFirst = parts.get(0).length() == 4;
        String year = parts.get(yearFirst ? 0 : 2);
        int one = day(parts.get(yearFirst ? 1 : 0));
        int other = day(parts.get(yearFirst ? 2 : 1));
        if (one == 0 || other == 0 || Math.min(one, other) > 12 || !year.matches("([12]\\d)?\\d\\d")) {
            return first;
        }
        List<Integer> readings = new ArrayList<>(List.of(100 * one + other));
        if (!yearFirst) {
            readings.add(100 * other + one);
        }
        double number = Double.parseDouble(year);
        List<Double> years = year.length() == 4 ? List.of(number) : List.of(1900 + number, 2000 + number);
        text.add(first, new Figure.Date(text.written(first, last), readings));
        text.add(first, new Figure.Quantity(year, years, Set.of(), Set.of()));
        return last + 1;
    }

    private static void add(FigureReader text, int first, int last, int month, int day) {
        text.add(first, new Figure.Date(text.written(first, last), List.of(100 * month + day)));
    }

    private static int month(FigureReader text, int index) {
        Token token = text.at(index);
        return token.isCapitalized() || !text.isEnglish()
                ? LocaleNames.of(text.isEnglish()).month(token.key())
                : 0;
    }

    private static int day(String key) {
        return key.matches("0?[1-9]|[12]\\d|3[01]") ? Integer.parseInt(key) : 0;
    }
}

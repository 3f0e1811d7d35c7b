package dev.webctx.internal.claim;

import java.util.List;

/** Reads 18:00, "6 pm", "7.30 a.m." and 9h30 as times of day. */
final class TimeReader {
    private static final int NOON = 12;

    private TimeReader() {}

    /** Adds the time that begins at a token and returns the index past it, or {@code index} if none begins there. */
    static int read(FigureReader text, int index) {
        Token token = text.at(index);
        if (!token.isNumber() || token.gap().equals(":") || !token.key().matches("([01]?\\d|2[0-4])(\\.[0-5]\\d)?")) {
            return index;
        }
        String[] parts = token.key().split("\\.");
        int hour = Integer.parseInt(parts[0]);
        int next = parts.length == 1 ? afterMinutes(text, index + 1) : index + 1;
        boolean hasMinutes = next > index + 1;
        int minute = Integer.parseInt(hasMinutes ? text.at(next - 1).key() : parts.length == 1 ? "0" : parts[1]);
        int end = hour <= NOON ? afterHalfOfDay(text, next) : next;
        List<Integer> hours;
        if (end > next) {
            hours = List.of(hour % NOON + (text.at(next).key().startsWith("p") ? NOON : 0));
        } else if (hasMinutes && !text.at(next).gap().equals(":")) {
            hours = hour < NOON && !token.key().startsWith("0") ? List.of(hour, hour + NOON) : List.of(hour);
        } else {
            return index;
        }
        text.add(index, new Figure.Time(text.written(index, end - 1), hours, minute));
        return end;
    }

    private static int afterMinutes(FigureReader text, int index) {
        boolean french = text.at(index).is("h") && text.at(index).gap().isEmpty();
        Token minutes = text.at(french ? index + 1 : index);
        return minutes.gap().equals(french ? "" : ":") && minutes.key().matches("[0-5]\\d")
                ? index + (french ? 2 : 1)
                : index;
    }

    /** German has an "am" too, as in "9 am Montag". */
    private static int afterHalfOfDay(FigureReader text, int index) {
        Token token = text.at(index);
        if (!token.gap().matches("\\h?")) {
            return index;
        }
        if (token.is("pm") || (token.is("am") && text.isEnglish())) {
            return index + 1;
        }
        Token next = text.at(index + 1);
        return token.is("a", "p") && next.is("m") && next.gap().equals(".") ? index + 2 : index;
    }
}

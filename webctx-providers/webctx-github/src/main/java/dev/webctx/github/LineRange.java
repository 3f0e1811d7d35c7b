package dev.webctx.github;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lines of a file, counted from 1 and including both ends. */
record LineRange(int first, int last) {
    static final LineRange ALL = new LineRange(1, Integer.MAX_VALUE);

    private static final Pattern FRAGMENT = Pattern.compile("L(\\d{1,9})(?:C\\d+)?(?:-L?(\\d{1,9})(?:C\\d+)?)?");

    /** Reads {@code L10}, {@code L10-L20} or {@code L10C5-L20C8}, with the ends in either order. */
    static Optional<LineRange> parse(String fragment) {
        Matcher ends = FRAGMENT.matcher(fragment);
        if (!ends.matches()) {
            return Optional.empty();
        }
        int one = Math.max(1, Integer.parseInt(ends.group(1)));
        int other = ends.group(2) == null ? one : Math.max(1, Integer.parseInt(ends.group(2)));
        return Optional.of(new LineRange(Math.min(one, other), Math.max(one, other)));
    }
}

package dev.webctx.pdf.internal.table;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.List;

/**
 * A horizontal or vertical line on a page.
 *
 * @param position a horizontal line's distance from the top, or a vertical one's from the left
 * @param start where it starts along its direction
 */
public record Ruling(boolean horizontal, float position, float start, float end) {
    /** Lines that are nearer than this, in points, meet or are one; it covers double borders. */
    static final float TOLERANCE = 3.1f;

    /** Returns the lines of one direction, with those that continue or double one another joined. */
    static List<Ruling> joined(List<Ruling> all, boolean horizontal) {
        List<Ruling> sorted = all.stream()
                .filter(line -> line.horizontal == horizontal)
                .sorted(comparingDouble(Ruling::position))
                .toList();
        List<Ruling> joined = new ArrayList<>();
        int first = 0;
        for (int end = 1; end <= sorted.size(); end++) {
            if (end == sorted.size() || sorted.get(end).position - sorted.get(first).position > TOLERANCE) {
                joinCollinear(sorted.subList(first, end), joined);
                first = end;
            }
        }
        return joined;
    }

    boolean covers(float at) {
        return at >= start - TOLERANCE && at <= end + TOLERANCE;
    }

    boolean meets(Ruling crossing) {
        return covers(crossing.position) && crossing.covers(position);
    }

    private static void joinCollinear(List<Ruling> collinear, List<Ruling> joined) {
        float position = (collinear.get(0).position + collinear.get(collinear.size() - 1).position) / 2;
        int first = joined.size();
        for (Ruling line :
                collinear.stream().sorted(comparingDouble(Ruling::start)).toList()) {
            Ruling last = joined.size() > first ? joined.get(joined.size() - 1) : null;
            if (last != null && last.covers(line.start)) {
                joined.set(
                        joined.size() - 1,
                        new Ruling(line.horizontal, position, last.start, Math.max(last.end, line.end)));
            } else {
                joined.add(new Ruling(line.horizontal, position, line.start, line.end));
            }
        }
    }
}

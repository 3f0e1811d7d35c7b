package dev.webctx.pdf.layout;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Removes running headers, footers and page numbers: rows at a page's edge, set off from its body, at a height where
 * pages repeat their neighbours' text or count upwards.
 */
public final class RunningText {
    private static final int MAX_ROWS = 3;
    private static final int NEIGHBOURS = 2;
    private static final float WIDE_MARGIN = 0.2f;
    private static final float NARROW_MARGIN = 0.085f;
    private static final Pattern NUMBER = Pattern.compile("\\d{1,5}");
    private static final Pattern PAGE_NUMBER = Pattern.compile(
            "(?i)(?:page |[-–—] ?)?(\\d{1,5}|(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3}))(?: ?[-–—]| ?(?:/|of) ?\\d+)?");

    /**
     * A row that may be running text.
     *
     * @param marks what another page's row would share with it
     */
    private record Candidate(Row row, int height, Set<String> marks, boolean onlyNumber) {}

    private final List<Sheet> sheets;
    private final List<List<Candidate>> candidates = new ArrayList<>();
    private final Map<Integer, Integer> rowsAtHeight = new HashMap<>();
    private final Map<Integer, Integer> candidatesAtHeight = new HashMap<>();
    private final Map<Integer, Integer> repeatsAtHeight = new HashMap<>();

    private RunningText(List<Sheet> sheets, float margin, Runnable checkDeadline) {
        this.sheets = sheets;
        float bodySize =
                Typography.bodySize(sheets.stream().flatMap(sheet -> sheet.runs().stream()), Run::size, Run::text);
        for (Sheet sheet : sheets) {
            checkDeadline.run();
            List<Row> rows = new ArrayList<>(Row.of(sheet.runs()));
            rows.removeIf(row -> row.baseline() > sheet.height() + row.size());
            rows.forEach(row -> rowsAtHeight.merge(height(row, sheet), 1, Integer::sum));
            List<Candidate> found = atEdge(rows, sheet, bodySize, row -> row.baseline() < margin * sheet.height());
            Collections.reverse(rows);
            found.addAll(atEdge(rows, sheet, bodySize, row -> row.baseline() > (1 - margin) * sheet.height()));
            candidates.add(found);
        }
        for (int page = 0; page < sheets.size(); page++) {
            for (Candidate candidate : candidates.get(page)) {
                candidatesAtHeight.merge(candidate.height(), 1, Integer::sum);
                repeatsAtHeight.merge(candidate.height(), repeats(candidate, page) ? 1 : 0, Integer::sum);
            }
        }
    }

    /** Returns the pages without their running text. */
    public static List<Sheet> removeFrom(List<Sheet> sheets, Runnable checkDeadline) {
        List<Sheet> bodies = new RunningText(sheets, WIDE_MARGIN, checkDeadline).bodies();
        // Where little is left, the pages are short and alike, and what repeats on them is their content.
        boolean overdone = characters(bodies) < characters(sheets) / 4
                && sheets.stream().noneMatch(sheet -> sheet.pictureShare() > 0.5);
        if (!overdone) {
            return bodies;
        }
        bodies = new RunningText(sheets, NARROW_MARGIN, checkDeadline).bodies();
        return characters(bodies) > 0 ? bodies : sheets;
    }

    private List<Sheet> bodies() {
        List<Sheet> bodies = new ArrayList<>();
        for (int page = 0; page < sheets.size(); page++) {
            Set<Run> running = new HashSet<>();
            for (Candidate candidate : candidates.get(page)) {
                if (isRunning(candidate, page)) {
                    running.addAll(candidate.row().runs());
                }
            }
            Sheet sheet = sheets.get(page);
            bodies.add(sheet.with(
                    sheet.runs().stream().filter(run -> !running.contains(run)).toList()));
        }
        return bodies;
    }

    private boolean isRunning(Candidate candidate, int page) {
        boolean repeats = repeats(candidate, page);
        if (candidate.onlyNumber()
                && (repeats
                        || candidate.marks().contains("#0")
                        || candidate.marks().contains("roman"))) {
            return true;
        }
        int repeating = near(repeatsAtHeight, candidate.height());
        int all = near(rowsAtHeight, candidate.height());
        if (repeats && repeating >= 0.5 * all) {
            return true;
        }
        // A header that names the section need not repeat, if it stands where the others do and the body never does.
        boolean reserved = near(candidatesAtHeight, candidate.height()) >= 0.9 * all;
        return reserved && repeating >= Math.max(4, 0.3 * all) && page > 0;
    }

    private boolean repeats(Candidate candidate, int page) {
        for (int other = Math.max(0, page - NEIGHBOURS);
                other <= Math.min(sheets.size() - 1, page + NEIGHBOURS);
                other++) {
            for (Candidate neighbour : other == page ? List.<Candidate>of() : candidates.get(other)) {
                boolean samePlace = candidate.onlyNumber() || Math.abs(neighbour.height() - candidate.height()) <= 1;
                if (samePlace && !Collections.disjoint(neighbour.marks(), candidate.marks())) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns those of the first rows that lie in the margin, have a gap after them, and are no headings. */
    private static List<Candidate> atEdge(List<Row> rows, Sheet sheet, float bodySize, Predicate<Row> inMargin) {
        int end = 0;
        for (int i = 0; i < Math.min(MAX_ROWS, rows.size()); i++) {
            Row row = rows.get(i);
            if (!inMargin.test(row) || row.size() > 1.25f * bodySize) {
                break;
            }
            if (i + 1 == rows.size() || Math.abs(rows.get(i + 1).baseline() - row.baseline()) > 1.7f * row.size()) {
                end = i + 1;
            }
        }
        return rows.subList(0, end).stream().map(row -> candidate(row, sheet)).collect(toCollection(ArrayList::new));
    }

    /** A number is marked by its distance from the page's own, which stays the same as both count up. */
    private static Candidate candidate(Row row, Sheet sheet) {
        Line line = row.toLine(sheet);
        String text = line.text();
        Set<String> marks = new HashSet<>(Set.of("=" + text));
        NUMBER.matcher(text)
                .results()
                .limit(8)
                .forEach(number -> marks.add(text.substring(0, number.start()) + offset(number.group(), sheet) + " "
                        + text.substring(number.end())));
        String[] cells = text.split("\t| {2,}");
        boolean numbered = false;
        for (String cell : List.of(cells[0], cells[cells.length - 1])) {
            Matcher number = PAGE_NUMBER.matcher(cell);
            if (number.matches()) {
                numbered = true;
                marks.add(Character.isDigit(number.group(1).charAt(0)) ? offset(number.group(1), sheet) : "roman");
            }
        }
        return new Candidate(row, height(row, sheet), marks, numbered && cells.length == 1);
    }

    private static String offset(String number, Sheet sheet) {
        return "#" + (Integer.parseInt(number) - sheet.number());
    }

    /** Measures from the nearer edge, in steps of two points, since pages may differ in size. */
    private static int height(Row row, Sheet sheet) {
        return Math.round((row.baseline() < sheet.height() / 2 ? row.baseline() : row.baseline() - sheet.height()) / 2);
    }

    private static int near(Map<Integer, Integer> counts, int height) {
        return counts.getOrDefault(height - 1, 0) + counts.getOrDefault(height, 0) + counts.getOrDefault(height + 1, 0);
    }

    private static long characters(List<Sheet> sheets) {
        return sheets.stream().mapToLong(Sheet::characters).sum();
    }
}

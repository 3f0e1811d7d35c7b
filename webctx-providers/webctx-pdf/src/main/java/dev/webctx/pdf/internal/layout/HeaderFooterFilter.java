package dev.webctx.pdf.internal.layout;

import dev.webctx.pdf.internal.text.Line;
import dev.webctx.pdf.internal.text.PageText;
import dev.webctx.pdf.internal.text.Table;
import dev.webctx.pdf.internal.text.TextRow;
import dev.webctx.pdf.internal.text.TextRun;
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
public final class HeaderFooterFilter {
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
     * @param signatures what another page's row would share with it
     * @param besideCells whether it and the next row towards the body both have several cells, as rows of a table do
     */
    private record Candidate(
            TextRow row, int height, Set<String> signatures, boolean onlyNumber, boolean besideCells) {}

    private final List<PageText> pages;
    private final List<List<Candidate>> candidates = new ArrayList<>();
    private final Map<Integer, Integer> rowsAtHeight = new HashMap<>();
    private final Map<Integer, Integer> candidatesAtHeight = new HashMap<>();
    private final Map<Integer, Integer> repeatsAtHeight = new HashMap<>();

    private HeaderFooterFilter(List<PageText> pages, float margin, Runnable checkDeadline) {
        this.pages = pages;
        float bodySize = TextStatistics.bodySize(
                pages.stream().flatMap(page -> page.runs().stream()), TextRun::size, TextRun::text);
        for (PageText page : pages) {
            checkDeadline.run();
            List<TextRow> rows = new ArrayList<>(TextRow.of(page.runs()));
            rows.removeIf(row -> row.baseline() > page.height() + row.size());
            rows.forEach(row -> rowsAtHeight.merge(height(row, page), 1, Integer::sum));
            List<Candidate> found = atEdge(rows, page, bodySize, row -> bottom(row) < margin * page.height());
            Collections.reverse(rows);
            found.addAll(atEdge(rows, page, bodySize, row -> row.baseline() > (1 - margin) * page.height()));
            candidates.add(found);
        }
        for (int index = 0; index < pages.size(); index++) {
            for (Candidate candidate : candidates.get(index)) {
                candidatesAtHeight.merge(candidate.height(), 1, Integer::sum);
                repeatsAtHeight.merge(candidate.height(), repeats(candidate, index) ? 1 : 0, Integer::sum);
            }
        }
    }

    /** Returns the pages without their running text. */
    public static List<PageText> removeFrom(List<PageText> pages, Runnable checkDeadline) {
        List<PageText> bodies = new HeaderFooterFilter(pages, WIDE_MARGIN, checkDeadline).bodies();
        // Where little is left, the pages are short and alike, and what repeats on them is their content.
        boolean removedTooMuch = characters(bodies) < characters(pages) / 4
                && pages.stream().noneMatch(page -> page.pictureShare() > 0.5);
        if (!removedTooMuch) {
            return bodies;
        }
        bodies = new HeaderFooterFilter(pages, NARROW_MARGIN, checkDeadline).bodies();
        return characters(bodies) > 0 ? bodies : pages;
    }

    private List<PageText> bodies() {
        List<PageText> bodies = new ArrayList<>();
        for (int index = 0; index < pages.size(); index++) {
            List<TextRun> running = new ArrayList<>();
            for (Candidate candidate : candidates.get(index)) {
                if (isRunning(candidate, index)) {
                    running.addAll(candidate.row().runs());
                }
            }
            bodies.add(pages.get(index).without(running));
        }
        return bodies;
    }

    private boolean isRunning(Candidate candidate, int index) {
        boolean repeats = repeats(candidate, index);
        boolean numbersPage = candidate.signatures.contains("#0") || candidate.signatures.contains("roman");
        if (candidate.onlyNumber() && (repeats || numbersPage)) {
            return true;
        }
        int repeating = near(repeatsAtHeight, candidate.height());
        int all = near(rowsAtHeight, candidate.height());
        if (repeats && repeating >= 0.5 * all) {
            return true;
        }
        // A header that names the section need not repeat, if it stands where the others do and the body never does.
        boolean reserved = near(candidatesAtHeight, candidate.height()) >= 0.9 * all;
        return reserved
                && !candidate.besideCells()
                && candidate.row().main().table() == null
                && repeating >= Math.max(4, 0.3 * all)
                && index > 0;
    }

    private boolean repeats(Candidate candidate, int index) {
        int last = Math.min(pages.size() - 1, index + NEIGHBOURS);
        for (int other = Math.max(0, index - NEIGHBOURS); other <= last; other++) {
            for (Candidate neighbour : other == index ? List.<Candidate>of() : candidates.get(other)) {
                boolean samePlace = candidate.onlyNumber() || Math.abs(neighbour.height() - candidate.height()) <= 1;
                if (samePlace && !Collections.disjoint(neighbour.signatures(), candidate.signatures())) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns those of the first rows that lie in the margin, have a gap after them, and are no headings. */
    private static List<Candidate> atEdge(
            List<TextRow> rows, PageText page, float bodySize, Predicate<TextRow> inMargin) {
        int end = 0;
        for (int i = 0; i < Math.min(MAX_ROWS, rows.size()); i++) {
            TextRow row = rows.get(i);
            if (!inMargin.test(row) || row.size() > 1.25f * bodySize) {
                break;
            }
            if (i + 1 == rows.size() || Math.abs(rows.get(i + 1).baseline() - row.baseline()) > 1.7f * row.size()) {
                end = i + 1;
            }
        }
        List<Candidate> found = new ArrayList<>();
        for (int i = 0; i < end; i++) {
            found.add(candidate(rows.get(i), page, i + 1 < rows.size() && areTableRows(rows.get(i), rows.get(i + 1))));
        }
        return found;
    }

    private static boolean areTableRows(TextRow row, TextRow next) {
        return row.runs().size() > 1
                && next.runs().size() > 1
                && Math.abs(row.baseline() - next.baseline()) < 3 * row.size();
    }

    private static float bottom(TextRow row) {
        Table table = row.main().table();
        return table == null ? row.baseline() : table.bottom();
    }

    /** A number's signature is its distance from the page's own, which stays the same as both count up. */
    private static Candidate candidate(TextRow row, PageText page, boolean besideCells) {
        Line line = row.toLine(page.number(), page.rightToLeft());
        String text = line.text();
        Set<String> signatures = new HashSet<>(Set.of("=" + text));
        NUMBER.matcher(text)
                .results()
                .limit(8)
                .forEach(number -> signatures.add(text.substring(0, number.start()) + offset(number.group(), page) + " "
                        + text.substring(number.end())));
        String[] cells = text.split("\t| {2,}");
        boolean numbered = false;
        for (String cell : List.of(cells[0], cells[cells.length - 1])) {
            Matcher number = PAGE_NUMBER.matcher(cell);
            if (number.matches()) {
                numbered = true;
                signatures.add(Character.isDigit(number.group(1).charAt(0)) ? offset(number.group(1), page) : "roman");
            }
        }
        return new Candidate(row, height(row, page), signatures, numbered && cells.length == 1, besideCells);
    }

    private static String offset(String number, PageText page) {
        return "#" + (Integer.parseInt(number) - page.number());
    }

    /** Measures from the nearer edge, in steps of two points, since pages may differ in size. */
    private static int height(TextRow row, PageText page) {
        return Math.round((row.baseline() < page.height() / 2 ? row.baseline() : row.baseline() - page.height()) / 2);
    }

    private static int near(Map<Integer, Integer> counts, int height) {
        return counts.getOrDefault(height - 1, 0) + counts.getOrDefault(height, 0) + counts.getOrDefault(height + 1, 0);
    }

    private static long characters(List<PageText> pages) {
        return pages.stream().mapToLong(PageText::characters).sum();
    }
}

package dev.webctx.pdf.internal.layout;

import static java.util.stream.Collectors.groupingBy;

import dev.webctx.pdf.internal.text.Bookmark;
import dev.webctx.pdf.internal.text.Line;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the lines that the entries of the outline stand for. */
final class OutlineHeadings {
    private static final int MAX_LINES = 3;

    /** What print may put before a title, such as "2.1" or "Appendix B". */
    private static final Pattern NUMBERING =
            Pattern.compile("(?:\\p{L}{1,12}\\.?\\s?)?(?:\\d+|[A-Z]|[IVXLC]+)(?:[.-]\\d+)*\\s?[.:)章节節部]?\\s*");

    private final List<Line> lines;
    private final Map<Integer, LayoutBlock> printed = new HashMap<>();
    private final Map<Integer, List<LayoutBlock>> added = new HashMap<>();
    private final BitSet taken = new BitSet();

    OutlineHeadings(List<Line> lines, List<Bookmark> outline, Runnable checkDeadline) {
        this.lines = lines;
        Map<Integer, List<Bookmark>> byPage = outline.stream().collect(groupingBy(Bookmark::page));
        int start = 0;
        while (start < lines.size()) {
            int page = lines.get(start).page();
            int end = start;
            while (end < lines.size() && lines.get(end).page() == page) {
                end++;
            }
            if (byPage.containsKey(page)) {
                List<String> keys = lines.subList(start, end).stream()
                        .map(line -> line.table() == null ? key(line.text()) : "")
                        .toList();
                for (Bookmark bookmark : byPage.get(page)) {
                    checkDeadline.run();
                    place(bookmark, start, keys);
                }
            }
            start = end;
        }
    }

    boolean isEmpty() {
        return printed.isEmpty() && added.isEmpty();
    }

    /** Returns the heading whose first line this is. */
    Optional<LayoutBlock> printedAt(int index) {
        return Optional.ofNullable(printed.get(index));
    }

    /** Returns the headings that point at this line, but whose titles are not printed on its page. */
    List<LayoutBlock> addedBefore(int index) {
        return added.getOrDefault(index, List.of());
    }

    boolean interruptsAt(int index) {
        return printed.containsKey(index) || added.containsKey(index);
    }

    private void place(Bookmark bookmark, int pageStart, List<String> keys) {
        String title = key(bookmark.title());
        Matcher number = NUMBERING.matcher(bookmark.title());
        String bare = number.lookingAt() && number.group().endsWith(" ")
                ? key(bookmark.title().substring(number.end()))
                : title;
        int best = -1;
        int bestLength = 0;
        for (int i = 0; i < keys.size(); i++) {
            int index = pageStart + i;
            int length = Math.max(matchLength(title, index, keys, i), matchLength(bare, index, keys, i));
            if (length > 0 && (best < 0 || distance(bookmark, index) < distance(bookmark, best))) {
                best = index;
                bestLength = length;
            }
        }
        if (best >= 0) {
            taken.set(best, best + bestLength);
            printed.put(best, LayoutBlock.heading(bookmark.level(), lines.subList(best, best + bestLength)));
        } else {
            add(bookmark, pageStart, pageStart + keys.size());
        }
    }

    private void add(Bookmark bookmark, int pageStart, int pageEnd) {
        int index = IntStream.range(pageStart, pageEnd)
                .filter(i -> lines.get(i).baseline() >= bookmark.depth() && (!taken.get(i) || printed.containsKey(i)))
                .findFirst()
                .orElse(pageEnd);
        if (index == lines.size()) {
            return;
        }
        Line at = lines.get(index);
        if (index < pageEnd && !taken.get(index) && isReworded(bookmark.title(), at)) {
            taken.set(index);
            printed.put(index, LayoutBlock.heading(bookmark.level(), List.of(at)));
            return;
        }
        Line title =
                new Line(bookmark.title(), at.page(), at.left(), at.right(), at.baseline(), at.size(), 0, true, null);
        added.computeIfAbsent(index, unused -> new ArrayList<>())
                .add(LayoutBlock.heading(bookmark.level(), List.of(title)));
    }

    /** An outline cannot hold formulas and logos, so its title may differ a little from the bold line in print. */
    private static boolean isReworded(String title, Line line) {
        String printedKey = key(line.text());
        List<String> words = Stream.of(title.split(" "))
                .map(OutlineHeadings::key)
                .filter(word -> word.length() > 2)
                .toList();
        return line.bold() && 2 * words.stream().filter(printedKey::contains).count() > words.size();
    }

    /** Returns how many lines from this one spell the title, or zero. */
    private int matchLength(String title, int index, List<String> keys, int keyIndex) {
        if (title.isEmpty() || taken.get(index) || keys.get(keyIndex).isEmpty()) {
            return 0;
        }
        Line line = lines.get(index);
        if (keys.get(keyIndex).startsWith(title) && key(line.cells().get(0)).equals(title)) {
            return 1;
        }
        Matcher numbering = NUMBERING.matcher(line.text());
        int numberLength = numbering.lookingAt() ? key(numbering.group()).length() : 0;
        String spelled = "";
        for (int length = 1;
                length <= MAX_LINES && keyIndex + length <= keys.size() && !taken.get(index + length - 1);
                length++) {
            spelled += keys.get(keyIndex + length - 1);
            if (spelled.endsWith(title) && spelled.length() - title.length() <= numberLength) {
                return length;
            }
        }
        return 0;
    }

    /** Prefers the line nearest to where the entry points, and of two that are near, the larger. */
    private float distance(Bookmark bookmark, int index) {
        Line line = lines.get(index);
        return Math.abs(line.baseline() - bookmark.depth()) - 30 * line.size();
    }

    private static String key(String text) {
        StringBuilder key = new StringBuilder();
        String decomposed = Normalizer.normalize(text, Normalizer.Form.NFKD);
        int at = 0;
        while (at < decomposed.length()) {
            int character = decomposed.codePointAt(at);
            if (character >= 'a' && character <= 'z') {
                key.append((char) character);
            } else if (character != ' ' && Character.isLetterOrDigit(character)) {
                key.appendCodePoint(Character.toLowerCase(character));
            }
            at += Character.charCount(character);
        }
        return key.toString();
    }
}

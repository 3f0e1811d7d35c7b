package dev.webctx.pdf.internal.extract;

import static java.util.Comparator.comparingDouble;

import dev.webctx.pdf.internal.table.DrawnRun;
import dev.webctx.pdf.internal.text.TextRun;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Puts a large initial, which stands beside the first lines of its paragraph, back at the start of the first. */
final class LargeInitials {
    /** How many times the size of its paragraph's text an initial is at least. */
    static final float LEAST_ENLARGEMENT = 1.8f;

    private static final float LEAST_SIZE = 16;
    private static final int MAX_CANDIDATES = 40;
    private static final Pattern INITIAL = Pattern.compile("[\\p{Pi}\\p{Ps}\"'¿¡]?\\p{Lu}['’]?");

    /** These letters are words too, in English and the Romance languages. */
    private static final String ONE_LETTER_WORDS = "AIOÀÉEY";

    private LargeInitials() {}

    static List<DrawnRun> attach(List<DrawnRun> drawn) {
        List<DrawnRun> runs = new ArrayList<>(drawn);
        List<DrawnRun> initials = drawn.stream()
                .filter(each -> each.run().size() >= LEAST_SIZE
                        && INITIAL.matcher(each.run().text()).matches())
                .limit(MAX_CANDIDATES)
                .toList();
        for (DrawnRun initial : initials) {
            List<DrawnRun> beside = runs.stream()
                    .filter(each -> isBeside(each.run(), initial.run()))
                    .sorted(comparingDouble(each -> each.run().baseline()))
                    .toList();
            if (!beside.isEmpty() && continuesInitial(beside)) {
                String start = initial.run().text() + (isWordByItself(initial.run(), beside, drawn) ? " " : "");
                // Each line also gets the initial's left edge, or its indent would start a paragraph.
                float left = initial.run().left();
                for (DrawnRun line : beside) {
                    runs.set(
                            runs.indexOf(line),
                            line.replace(0, 0, start, left, line.run().right()));
                    start = "";
                }
                runs.remove(initial);
            }
        }
        return runs;
    }

    private static boolean isBeside(TextRun line, TextRun initial) {
        float gap = line.left() - initial.right();
        return initial.size() >= LEAST_ENLARGEMENT * line.size()
                && gap > -0.3f * initial.size()
                && gap < 1.5f * line.size()
                && line.baseline() > initial.baseline() - 0.72f * initial.size()
                && line.baseline() < initial.baseline() + 0.5f * line.size();
    }

    /** The large letter of an index or a glossary stands beside entries, which start with a capital of their own. */
    private static boolean continuesInitial(List<DrawnRun> lines) {
        String first = lines.get(0).run().text();
        boolean capitalised =
                first.length() > 1 && Character.isUpperCase(first.charAt(0)) && Character.isLowerCase(first.charAt(1));
        return !first.isEmpty() && Character.isLetter(first.charAt(0)) && !capitalised;
    }

    /** Typesetters set the rest of a word closer than the lines below. Else the page's other words must tell. */
    private static boolean isWordByItself(TextRun initial, List<DrawnRun> lines, List<DrawnRun> page) {
        String letter = initial.text().substring(initial.text().length() - 1);
        TextRun first = lines.get(0).run();
        float closer = lines.size() > 1 ? lines.get(1).run().left() - first.left() : 0;
        if (!ONE_LETTER_WORDS.contains(letter) || closer > 0.1f * first.size()) {
            return false;
        }
        List<String> words =
                page.stream().flatMap(each -> wordsOf(each.run()).stream()).toList();
        String rest = wordsOf(first).get(0);
        return closer < -0.1f * first.size()
                || (words.indexOf(rest) != words.lastIndexOf(rest)
                        && !words.contains(letter.toLowerCase(Locale.ROOT) + rest));
    }

    private static List<String> wordsOf(TextRun run) {
        return List.of(run.text().toLowerCase(Locale.ROOT).split("\\P{L}+", -1));
    }
}

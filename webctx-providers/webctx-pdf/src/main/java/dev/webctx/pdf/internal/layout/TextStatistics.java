package dev.webctx.pdf.internal.layout;

import dev.webctx.pdf.internal.text.Line;
import dev.webctx.pdf.internal.text.ScriptMarks;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** A document's habits: the size of its body text, the spacing of its lines, and what a monospaced font means in it. */
final class TextStatistics {
    private static final float USUAL_LEADING = 1.2f;
    private static final float WIDEST_LEADING = 2.5f;
    private static final String CODE_SIGNS = "{}()[]<>=;_$#/\\*|";

    private final float bodySize;
    private final boolean typewritten;

    /** The usual distance between baselines, by the font size in half points. */
    private final Map<Integer, Float> leadings = new HashMap<>();

    TextStatistics(List<Line> lines) {
        typewritten = isTypewritten(lines);
        boolean hasProse = lines.stream().anyMatch(line -> !isCode(line));
        bodySize = bodySize(lines.stream().filter(line -> !hasProse || !isCode(line)), Line::size, Line::text);
        // For each font size, how often each distance between baselines occurs; both in half points.
        Map<Integer, Map<Integer, Integer>> distances = new HashMap<>();
        for (int i = 1; i < lines.size(); i++) {
            Line above = lines.get(i - 1);
            Line line = lines.get(i);
            float distance = line.baseline() - above.baseline();
            // Wide spacing counts only within a sentence, or the gaps between short paragraphs would pass for it.
            boolean flows =
                    distance < 1.6f * line.size() || (!above.endsSentence() && above.width() > 20 * line.size());
            if (line.isBelow(above)
                    && line.hasSizeOf(above)
                    && flows
                    && distance > 0.9f * line.size()
                    && distance < WIDEST_LEADING * line.size()) {
                distances
                        .computeIfAbsent(halfPoints(line.size()), size -> new TreeMap<>())
                        .merge(halfPoints(distance), 1, Integer::sum);
            }
        }
        distances.forEach((size, counts) -> leadings.put(size, commonest(counts) / 2f));
    }

    /** Returns the size that most characters have. */
    static <T> float bodySize(Stream<T> pieces, ToDoubleFunction<T> size, Function<T, String> text) {
        Map<Integer, Integer> characters = new TreeMap<>();
        pieces.forEach(piece -> characters.merge(
                halfPoints(size.applyAsDouble(piece)), text.apply(piece).length(), Integer::sum));
        return commonest(characters) / 2f;
    }

    boolean isCode(Line line) {
        return line.monospaced() && !typewritten;
    }

    boolean isLarge(Line line) {
        return line.size() >= 1.15f * bodySize;
    }

    /** Returns the usual distance from the line before, for a line of this size. */
    private float leading(Line line) {
        return leadings.getOrDefault(halfPoints(line.size()), USUAL_LEADING * line.size());
    }

    /** Returns whether the line stands right under the other, with no extra space between them. */
    boolean follows(Line line, Line above) {
        // Browsers and word processors make room for superscripts and subscripts.
        float slack = 0.2f
                + (line.text().indexOf(ScriptMarks.SUPERSCRIPT) >= 0 ? 0.25f : 0)
                + (above.text().indexOf(ScriptMarks.SUBSCRIPT) >= 0 ? 0.25f : 0);
        return line.isBelow(above) && line.baseline() - above.baseline() <= leading(line) + slack * line.size();
    }

    private static int halfPoints(double points) {
        return (int) Math.round(2 * points);
    }

    private static int commonest(Map<Integer, Integer> counts) {
        return counts.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(0);
    }

    /** Returns whether prose is set in a monospaced font, as in a court filing or a screenplay. */
    private static boolean isTypewritten(List<Line> lines) {
        long all = 0;
        long monospaced = 0;
        long signs = 0;
        for (Line line : lines) {
            all += line.text().length();
            if (line.monospaced()) {
                monospaced += line.text().length();
                signs += line.text()
                        .chars()
                        .filter(character -> CODE_SIGNS.indexOf(character) >= 0)
                        .count();
            }
        }
        return monospaced > 0.85 * all && signs < 0.02 * monospaced;
    }
}

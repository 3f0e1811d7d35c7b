package dev.webctx.internal.focus;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;

import dev.webctx.internal.focus.PassageQuery.Extent;
import dev.webctx.kit.markdown.Passage;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The order in which passages are worth keeping. A heading comes with what stands under it, so it is listed only if
 * nothing does.
 *
 * @param ranked false if this is the page's own order, from which nothing may be skipped
 * @param matching the passages that share anything with the focus, best first
 */
record PassageOrder(List<Integer> order, boolean ranked, List<Integer> matching) {
    // What follows a signature, a question or a lead-in often holds the answer without repeating its words.
    private static final double FROM_PREVIOUS = 0.2;
    private static final double FROM_NEXT = 0.1;

    /** An entry of a reference is about its term, which other entries only mention. */
    private static final double FROM_TERM = 0.5;

    static PassageOrder of(SplitPage passages, PassageQuery query, BitSet section, BitSet skipped) {
        boolean confined = !section.isEmpty() && query.extent() == Extent.SECTION;
        int from = section.isEmpty() ? passages.indexAt(query.from()) : section.nextSetBit(0);
        int to = confined ? section.length() : passages.size();
        double[] scores = query.focus().isBlank() ? new double[passages.size()] : scores(passages, query.focus());
        Comparator<Integer> bestFirst = comparingDouble(index -> -scores[index]);
        List<Integer> matching = content(passages, 0, passages.size())
                .filter(index -> scores[index] > 0 && !skipped.get(index))
                .sorted(bestFirst)
                .toList();
        if (query.extent() == Extent.MATCHES) {
            Stream<Integer> inSection =
                    section.stream().filter(passages::isContent).boxed().sorted(bestFirst);
            List<Integer> matches = Matches.of(passages, query, scores, matching, skipped);
            return new PassageOrder(
                    Stream.concat(inSection, matches.stream()).distinct().toList(), !matching.isEmpty(), matching);
        }
        if (matching.isEmpty()) {
            return new PassageOrder(content(passages, from, to).toList(), false, matching);
        }
        Comparator<Integer> sectionFirst = comparing(index -> !section.get(index));
        List<Integer> order = content(passages, confined ? from : 0, to)
                .sorted(sectionFirst.thenComparing(bestFirst))
                .toList();
        return new PassageOrder(order, true, matching);
    }

    private static double[] scores(SplitPage passages, String focus) {
        double[] own = NgramRanker.scores(focus, passages.size(), (grams, index) -> {
            int heading = passages.headingOf(index);
            return (heading < 0 ? 0 : add(grams, passages, heading)) + add(grams, passages, index);
        });
        double[] scores = own.clone();
        for (int i = 1; i < own.length; i++) {
            if (!passages.get(i).isHeading()) {
                scores[i] += FROM_PREVIOUS * own[i - 1];
                scores[i - 1] += FROM_NEXT * own[i];
                scores[i] += passages.termOf(i) < 0 ? 0 : FROM_TERM * own[passages.termOf(i)];
            }
        }
        return scores;
    }

    private static int add(Ngrams grams, SplitPage passages, int index) {
        Passage passage = passages.get(index);
        return grams.add(passages.document().markdown(), passage.start(), passage.end());
    }

    private static Stream<Integer> content(SplitPage passages, int from, int to) {
        return IntStream.range(from, to).filter(passages::isContent).boxed();
    }
}

package dev.webctx.internal.focus;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;

import dev.webctx.api.Anchor;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The order in which passages are worth keeping. A heading comes with what stands under it, so it is listed only if
 * nothing does.
 *
 * @param ranked false if this is the page's own order, from which nothing may be skipped
 */
record PassageOrder(List<Integer> order, boolean ranked) {
    private record Section(int from, int to) {
        boolean contains(int index) {
            return index >= from && index < to;
        }
    }

    static PassageOrder of(SplitPage passages, PassageQuery query) {
        Optional<Section> section = section(passages, query.fragment());
        int from = section.map(Section::from).orElse(query.from());
        double[] scores = query.focus().isBlank() ? new double[0] : PassageScorer.scores(passages, query.focus());
        if (DoubleStream.of(scores).allMatch(score -> score == 0)) {
            return new PassageOrder(contentFrom(passages, from).toList(), false);
        }
        Comparator<Integer> sectionFirst = comparing(
                index -> section.filter(wanted -> wanted.contains(index)).isEmpty());
        Comparator<Integer> bestFirst = comparingDouble(index -> -scores[index]);
        return new PassageOrder(
                contentFrom(passages, 0)
                        .sorted(sectionFirst.thenComparing(bestFirst))
                        .toList(),
                true);
    }

    private static Stream<Integer> contentFrom(SplitPage passages, int from) {
        return IntStream.range(from, passages.size())
                .filter(passages::isContent)
                .boxed();
    }

    /** A heading's section runs to the next heading of its level; any other anchor's to the next anchor. */
    private static Optional<Section> section(SplitPage passages, String fragment) {
        List<Anchor> anchors = passages.page().anchors();
        return anchors.stream()
                .filter(anchor -> anchor.fragment().equalsIgnoreCase(fragment))
                .min(comparing(anchor -> !anchor.fragment().equals(fragment)))
                .map(Anchor::offset)
                .filter(offset -> passages.indexAt(offset) < passages.size())
                .map(offset -> {
                    int from = passages.indexAt(offset);
                    int level = passages.get(from).level();
                    int nextAnchor = anchors.stream()
                            .mapToInt(Anchor::offset)
                            .filter(other -> other >= passages.get(from).end())
                            .findFirst()
                            .orElse(Integer.MAX_VALUE);
                    IntPredicate ends = level > 0
                            ? index -> passages.get(index).isHeading()
                                    && passages.get(index).level() <= level
                            : index -> passages.get(index).start() >= nextAnchor;
                    return new Section(
                            from,
                            IntStream.range(from + 1, passages.size())
                                    .filter(ends)
                                    .findFirst()
                                    .orElse(passages.size()));
                });
    }
}

package dev.webctx.internal.claim;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds a figure or words that a claim takes from another column than the one that it names, or from another row. */
final class OtherCell {
    private final Sentence claim;
    private final Vocabulary claimed;
    private final QuotedPassage place;
    private final List<TableCell> row;
    private final List<TableCell> header;
    private final Doubts doubts;

    private OtherCell(Sentence claim, QuotedPassage place, Doubts doubts) {
        this.claim = claim;
        this.place = place;
        this.doubts = doubts;
        claimed = new Vocabulary(List.of(claim));
        row = place.block().cells();
        header = place.block().header().map(TextBlock::cells).orElse(List.of());
    }

    static void find(Sentence claim, QuotedPassage place, boolean english, Doubts doubts) {
        if (!place.isInOneRow()) {
            return;
        }
        OtherCell table = new OtherCell(claim, place, doubts);
        List<Figure> figures = claim.figures().stream()
                .filter(figure -> !figure.isVague(english) && !place.isRowFor(figure))
                .toList();
        figures.forEach(figure -> table.lookUp(figure, figures));
        if (place.isQuoted()) {
            table.lookUpWords();
        }
    }

    private void lookUp(Figure figure, List<Figure> figures) {
        int columns = Math.min(row.size(), header.size());
        long own = IntStream.range(0, columns)
                .filter(at -> row.get(at).states(figure) || header.get(at).states(figure))
                .mapToLong(at -> at == 0 ? Long.MAX_VALUE : shared(header.get(at)))
                .max()
                .orElse(-1);
        if (own < 0 && isFromAnotherRow(figure)) {
            doubts.missing(figure.text(), true);
        }
        for (int column = 1; own >= 0 && column < columns; column++) {
            List<Figure> stated = row.get(column).figures();
            String name = header.get(column).text();
            if (shared(header.get(column)) > own && stated.size() == 1) {
                String message = "The claim has %s where the column %s has %s.";
                figure.rivalsAmong(stated, figures)
                        .forEach(rival -> doubts.add(figure.text(), message, figure.text(), name, rival.text()));
            }
        }
    }

    /** A claim that names two rows compares them, and may have the figures of both. */
    private boolean isFromAnotherRow(Figure figure) {
        return !figure.has(Figure.Trait.SPELLED)
                && !place.context().states(figure)
                && place.source().vocabulary().states(figure)
                && names(place.block())
                && place.source().siblingsNamedBy(claim, place.block()).stream().noneMatch(this::names);
    }

    private boolean names(TextBlock block) {
        return !block.label().isEmpty() && block.label().stream().allMatch(claimed::has);
    }

    private void lookUpWords() {
        List<List<TableCell>> others = place.source()
                .rowsAround(place.block())
                .map(TextBlock::cells)
                .filter(other -> other.size() == row.size())
                .toList();
        // A claim that names two rows compares them.
        if (row.size() != header.size() || others.stream().anyMatch(other -> isClaimed(other.get(0)))) {
            return;
        }
        List<TableCell> named = header.stream().skip(1).filter(this::isClaimed).toList();
        for (int at = 1; at < row.size(); at++) {
            TableCell own = row.get(at);
            if (isText(own) && shared(own) == 0) {
                rivalsOf(at, others, named.equals(List.of(header.get(at))))
                        .forEach(cell -> doubts.replaced(cell.text(), own.text()));
            }
        }
    }

    /** Returns the cells whose words the claim has: those of a column and, if it names only that, of the same row. */
    private Stream<TableCell> rivalsOf(int column, List<List<TableCell>> others, boolean named) {
        List<TableCell> cells = others.stream().map(other -> other.get(column)).toList();
        Stream<TableCell> inColumn = cells.stream()
                .filter(cell -> !claim.hasNegation() && isText(cell) && isClaimed(cell))
                .filter(cell -> cell.tokens().stream().noneMatch(place::isNear));
        // Columns that have a value in common are alternatives, as those of a table of features are.
        List<Token> values =
                cells.stream().flatMap(cell -> cell.tokens().stream().limit(1)).toList();
        Stream<TableCell> inRow = row.stream()
                .skip(1)
                .filter(cell -> named && isText(cell) && shared(cell) > 1)
                .filter(cell -> cell.tokens().get(0).isIn(values));
        return Stream.concat(inColumn, inRow);
    }

    private static boolean isText(TableCell cell) {
        return cell.figures().isEmpty() && !cell.contentWords().isEmpty();
    }

    private boolean isClaimed(TableCell cell) {
        return shared(cell) > 0 && shared(cell) == cell.contentWords().size();
    }

    private long shared(TableCell cell) {
        return cell.contentWords().stream().filter(claimed::has).count();
    }
}

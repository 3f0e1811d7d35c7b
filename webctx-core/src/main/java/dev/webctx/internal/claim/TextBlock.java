package dev.webctx.internal.claim;

import dev.webctx.kit.markdown.Block.Kind;
import dev.webctx.kit.text.BinarySearch;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A paragraph, heading, row or code block of a claim or a source, with its sentences and the blocks that it stands under.
 * Immutable.
 *
 * <p>A heading, a term and a table's row each have a <em>label</em>: their text, or a row's first cell.
 */
final class TextBlock {
    private static final int MAX_CONTEXT_SENTENCES = 8;
    private static final int LONGEST_WHOLE_TEXT = 1_200;

    private final String wholeText;
    private final PlainText.Part part;
    private final int index;
    private final @Nullable TextBlock previous;
    private final List<TextBlock> owners;
    private final @Nullable TextBlock header;

    /** The last paragraph under the same heading that ends in a colon. */
    private final @Nullable TextBlock introduction;

    private final List<TableCell> cells = new ArrayList<>();
    private final List<Sentence> sentences;

    TextBlock(String wholeText, PlainText.Part part, @Nullable TextBlock previous, boolean english) {
        this.wholeText = wholeText;
        this.part = part;
        this.previous = previous;
        index = previous == null ? 0 : previous.index + 1;
        owners = previous == null ? List.of() : previous.ownersOfNext(part.level());
        header = previous == null || !is(Kind.ROW) ? null : previous.headerOfNext();
        introduction = previous == null || part.level() > 0 ? null : previous.introductionOfNext();
        sentences = Sentence.split(wholeText, this, part.whole().tokens(), readFigures(english), english);
    }

    static List<Sentence> sentencesOf(List<TextBlock> blocks) {
        return blocks.stream().flatMap(block -> block.sentences.stream()).toList();
    }

    /** Returns its place among the blocks of its text. */
    int index() {
        return index;
    }

    boolean is(Kind kind) {
        return part.kind() == kind;
    }

    String text() {
        return part.whole().text();
    }

    String fragment() {
        return part.fragment();
    }

    /** Returns the cells of a row or of a header; none for another block. */
    List<TableCell> cells() {
        return cells;
    }

    /** Returns a row's header. */
    Optional<TextBlock> header() {
        return Optional.ofNullable(header);
    }

    /** Returns the headings and the term that it stands under, innermost first. */
    List<TextBlock> owners() {
        return owners;
    }

    List<TextBlock> headings() {
        return owners.stream().filter(owner -> owner.is(Kind.HEADING)).toList();
    }

    /** Returns whether the other is another row of this table, or another section of this section. */
    boolean isSiblingOf(TextBlock other) {
        return other != this && other.header == header && other.owners.equals(owners);
    }

    boolean hasLabel() {
        return is(Kind.ROW) || part.level() > 0;
    }

    /** Returns the blocks whose labels it stands under: itself if it has one, and its owners. */
    List<TextBlock> labelled() {
        return hasLabel() ? Stream.concat(Stream.of(this), owners.stream()).toList() : owners;
    }

    /** Returns the words of its label up to any bracket, which holds a date, a type or parameters. */
    List<Token> label() {
        List<Token> words = is(Kind.ROW)
                ? cells.get(0).tokens()
                : Sentence.tokensOf(sentences.subList(0, Math.min(2, sentences.size())));
        // The number of a section, as in "8.1. Types", is no part of its name.
        int first = words.size() > 1 && !is(Kind.ROW) && words.get(0).isNumber() ? 1 : 0;
        return words.stream()
                .skip(first)
                .takeWhile(word -> !word.gap().contains("("))
                .toList();
    }

    String labelText() {
        return is(Kind.ROW) ? cells.get(0).text() : text();
    }

    /** Returns the stems of the labels that it stands under. */
    Set<String> labelStems() {
        Set<String> stems = new HashSet<>();
        labelled().forEach(block -> stems.addAll(Token.stemsOf(block.label())));
        return stems;
    }

    /** Returns those of its sentences that stand near one of them. */
    List<Sentence> around(Sentence sentence) {
        int place = BinarySearch.countWhile(sentences, other -> other.start() < sentence.start());
        return sentences.subList(
                Math.max(0, place - MAX_CONTEXT_SENTENCES), Math.min(sentences.size(), place + MAX_CONTEXT_SENTENCES));
    }

    /** Returns its text or, if that is long, the part near one of its sentences. */
    String textAround(Sentence sentence) {
        List<Sentence> near = around(sentence);
        return text().length() <= LONGEST_WHOLE_TEXT
                ? text()
                : wholeText.substring(
                        near.get(0).start(), near.get(near.size() - 1).end());
    }

    /**
     * Returns the first sentences of its owners, of its table's header or else the block before it, of the line that
     * introduces its list, and of the block at its anchor.
     */
    List<Sentence> leadIns() {
        TextBlock before = is(Kind.ROW) || (previous != null && previous.is(Kind.ROW)) ? header : previous;
        TextBlock atAnchor = this;
        while (atAnchor.previous != null
                && atAnchor.previous.fragment().equals(fragment())
                && !owners.contains(atAnchor)) {
            atAnchor = atAnchor.previous;
        }
        return Stream.concat(owners.stream(), Stream.of(before, introduction, atAnchor.is(Kind.ROW) ? null : atAnchor))
                .filter(block -> block != null && block != this)
                .distinct()
                .flatMap(block -> block.sentences.stream().limit(MAX_CONTEXT_SENTENCES))
                .toList();
    }

    /** Returns the paragraph or list item before it, unless that heads or introduces it. */
    List<Sentence> peerBefore() {
        if (previous == null || !previous.is(Kind.PARAGRAPH) || is(Kind.ROW)) {
            return List.of();
        }
        return owners.contains(previous) || previous == introduction ? List.of() : previous.sentences;
    }

    private List<TextBlock> ownersOfNext(int level) {
        return (is(Kind.ROW) ? owners : labelled())
                .stream()
                        .filter(owner -> level == 0 || owner.part.level() < level)
                        .toList();
    }

    private @Nullable TextBlock headerOfNext() {
        return is(Kind.HEADER_ROW) ? this : header;
    }

    private @Nullable TextBlock introductionOfNext() {
        return is(Kind.PARAGRAPH) && text().endsWith(":") ? this : introduction;
    }

    /** A number that has no unit may be in any that its paragraph or cell names, or that its column or row does. */
    private List<FigureReader.Found> readFigures(boolean english) {
        Set<Unit> ofBlock = Unit.namedIn(part.whole().tokens(), english);
        if (part.cells().isEmpty()) {
            return FigureReader.read(wholeText, part.whole().tokens(), english, ofBlock);
        }
        List<FigureReader.Found> figures = new ArrayList<>();
        for (PlainText.Run cell : part.cells()) {
            Set<Unit> units = Unit.namedIn(cell.tokens(), english);
            if (header != null && cells.size() < header.cells.size()) {
                units.addAll(Unit.ofLabel(header.part.cells().get(cells.size()), english));
                units.addAll(Unit.ofLabel(part.cells().get(0), english));
            }
            // A setting's default often has a column of its own, and its unit stands in the description.
            var found = FigureReader.read(wholeText, cell.tokens(), english, units.isEmpty() ? ofBlock : units);
            figures.addAll(found);
            cells.add(new TableCell(
                    cell.text(),
                    cell.tokens(),
                    found.stream().map(FigureReader.Found::figure).toList()));
        }
        return figures;
    }
}

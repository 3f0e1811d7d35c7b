package dev.webctx.internal.claim;

import dev.webctx.kit.markdown.Block;
import dev.webctx.kit.markdown.Span;
import dev.webctx.kit.text.BinarySearch;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A quote in its source, with the text around it that a claim is compared with.
 *
 * @param isQuoted false if the claim has no quote, and this is the sentence that it plainly rests on
 * @param quoted the sentences that the quote touches
 * @param sentences those of the passage that is shown for the quote, and of the quote's own block
 * @param ownBlock the words of the paragraph or table row that holds the quote
 * @param context the words of the title, headings and terms above the quote
 * @param vocabulary the words of the passage and its context
 */
public record QuotedPassage(
        SourceText source,
        Span quote,
        boolean isQuoted,
        List<Sentence> quoted,
        Set<Sentence> sentences,
        Vocabulary ownBlock,
        Vocabulary context,
        Vocabulary vocabulary) {
    private static final int MAX_WORDS_AFTER_NEGATION = 2;
    private static final int SHORTEST_FOREIGN_CONTENT_WORD = 4;

    /** Takes the range of the quote and the range of the passage that is shown for it, both in the source's text. */
    public static QuotedPassage of(SourceText source, Span quote, Span shown) {
        return of(source, quote, shown, true);
    }

    static QuotedPassage ofBasis(SourceText source, Sentence basis) {
        Span range = new Span(basis.start(), basis.end());
        return of(source, range, range, false);
    }

    private static QuotedPassage of(SourceText source, Span quote, Span shown, boolean isQuoted) {
        List<Sentence> quoted = source.touching(quote);
        Set<Sentence> passage = new LinkedHashSet<>(quoted);
        List<Sentence> above = List.of();
        if (!quoted.isEmpty()) {
            passage.addAll(quoted.get(0).block().around(quoted.get(0)));
            above = source.contextOf(quoted.get(0).block());
        }
        Vocabulary ownBlock = new Vocabulary(passage);
        passage.addAll(source.touching(shown));
        return new QuotedPassage(
                source,
                quote,
                isQuoted,
                quoted,
                passage,
                ownBlock,
                new Vocabulary(above),
                new Vocabulary(above, passage));
    }

    /** Returns the block in which the quote ends, since one may begin with its heading or header. */
    TextBlock block() {
        return quoted.get(quoted.size() - 1).block();
    }

    /** Returns the tokens of the sentences that the quote touches. */
    List<Token> tokens() {
        return Sentence.tokensOf(quoted);
    }

    boolean isInOneRow() {
        return block().is(Block.Kind.ROW)
                && quoted.stream()
                        .map(Sentence::block)
                        .noneMatch(other -> other != block() && other.is(Block.Kind.ROW));
    }

    /** Returns whether the quote is in a row for a band of values, such as "2 to 4", that a figure falls in. */
    boolean isRowFor(Figure figure) {
        return !quoted.isEmpty()
                && block().is(Block.Kind.ROW)
                && block().cells().get(0).spans(figure);
    }

    /** Returns whether a figure stands above the quote and holds for it, which that of the item before it does not. */
    boolean standsUnder(Figure figure) {
        return context.states(figure)
                && (topic().states(figure)
                        || quoted.get(0).block().peerBefore().stream()
                                .noneMatch(peer -> figure.isStatedIn(peer.figures())));
    }

    /** Returns whether a word stands in the quote's own block, or in what that stands under. */
    boolean isNear(Token word) {
        return ownBlock.has(word) || context.has(word);
    }

    Vocabulary topic() {
        return quoted.isEmpty() ? new Vocabulary() : source.topicOf(block());
    }

    /** Adds what is wrong with the quote itself, whatever the claim says. */
    void addDoubts(String written, Doubts doubts) {
        List<Token> tokens = tokens();
        int first = BinarySearch.countWhile(tokens, token -> token.end() <= quote.start());
        int next = BinarySearch.countWhile(tokens, token -> token.start() < quote.end());
        if (isSlight(tokens.subList(first, Math.max(first, next)))) {
            doubts.add("quote", "The quote %s is too slight to show anything.", written);
        }
        if (source.isEnglish() && first < next) {
            besideQuote(tokens, first, next)
                    .filter(at -> Negations.negates(tokens, at))
                    .forEach(at -> doubts.add(
                            "cut quote",
                            "The quote leaves out the %s beside it.",
                            tokens.get(at).text()));
        }
    }

    /** Returns the places in its own clause from which a negation would bear on the quote. */
    private static IntStream besideQuote(List<Token> tokens, int first, int next) {
        IntStream.Builder places = IntStream.builder();
        int farthest = Math.max(0, first - 1 - MAX_WORDS_AFTER_NEGATION);
        for (int at = first - 1; at >= farthest && !tokens.get(at + 1).beginsClause(); at--) {
            places.add(at);
            if (tokens.get(at).isContent() && !tokens.get(at).is("longer")) {
                break;
            }
        }
        if (next < tokens.size()
                && tokens.get(next).is("not", "never")
                && !tokens.get(next).beginsClause()) {
            places.add(next);
        }
        return places.build();
    }

    /** One word shows nothing, nor do several of the kind that every sentence has. */
    private boolean isSlight(List<Token> tokens) {
        long content = tokens.stream().filter(this::saysSomething).count();
        boolean exact = tokens.stream().anyMatch(token -> token.type() != Token.Type.WORD);
        return content == 0
                || (content == 1 && tokens.size() < (exact ? 2 : 3))
                || (tokens.size() < 4 && tokens.stream().allMatch(QuotedPassage::isOneCharacterWord));
    }

    private boolean saysSomething(Token token) {
        return source.isEnglish()
                ? token.isContent()
                : token.type() != Token.Type.WORD
                        || token.key().length() >= SHORTEST_FOREIGN_CONTENT_WORD
                        || token.text().charAt(0) >= '\u0900';
    }

    private static boolean isOneCharacterWord(Token token) {
        return token.type() == Token.Type.WORD && token.text().length() == 1;
    }
}

package dev.webctx.internal.claim;

import dev.webctx.kit.markdown.Block;
import dev.webctx.kit.markdown.Span;
import dev.webctx.kit.text.BinarySearch;
import dev.webctx.kit.text.Sentences;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A sentence of a claim or a source, or a line of code, with its tokens and figures. */
final class Sentence {
    // Two sentences are aligned in time that grows with the product of their lengths.
    private static final int MAX_TOKENS = 160;

    private final String text;
    private final TextBlock block;
    private final List<Token> tokens;
    private final List<FigureReader.Found> figures;
    private final Set<String> stems;

    private Sentence(String whole, TextBlock block, List<Token> tokens, List<FigureReader.Found> figuresOfBlock) {
        this.block = block;
        this.tokens = tokens;
        text = whole.substring(start(), end());
        stems = Token.stemsOf(tokens);
        figures = figuresOfBlock.subList(
                BinarySearch.countWhile(figuresOfBlock, found -> found.start() < start()),
                BinarySearch.countWhile(figuresOfBlock, found -> found.start() < end()));
    }

    static List<Sentence> split(
            String whole, TextBlock block, List<Token> tokens, List<FigureReader.Found> figures, boolean english) {
        List<Sentence> sentences = new ArrayList<>();
        boolean code = block.is(Block.Kind.CODE);
        int first = 0;
        for (int next = 1; next <= tokens.size(); next++) {
            if (next == tokens.size() || next - first == MAX_TOKENS || beginsAt(tokens, next, code, english)) {
                sentences.add(new Sentence(whole, block, tokens.subList(first, next), figures));
                first = next;
            }
        }
        return sentences;
    }

    static List<Token> tokensOf(Collection<Sentence> sentences) {
        return sentences.stream().flatMap(sentence -> sentence.tokens.stream()).toList();
    }

    static List<Figure> figuresOf(List<Sentence> sentences, Span range) {
        return sentences.stream()
                .flatMap(sentence -> sentence.figures.stream())
                .filter(found -> found.start() >= range.start() && found.start() < range.end())
                .map(FigureReader.Found::figure)
                .toList();
    }

    String text() {
        return text;
    }

    TextBlock block() {
        return block;
    }

    int start() {
        return tokens.get(0).start();
    }

    int end() {
        return tokens.get(tokens.size() - 1).end();
    }

    List<Token> tokens() {
        return tokens;
    }

    List<Token> contentWords() {
        return tokens.stream().filter(Token::isContent).toList();
    }

    /** Returns the stems of its content words. */
    Set<String> stems() {
        return stems;
    }

    /** Returns each run of two or more capitalized words, apart from the sentence's first. */
    List<List<Token>> names() {
        List<List<Token>> names = new ArrayList<>();
        int first = 1;
        for (int i = 1; i <= tokens.size(); i++) {
            boolean capitalized = i < tokens.size() && mayBeName(tokens.get(i));
            if (!capitalized || !tokens.get(i).gap().equals(" ")) {
                if (i - first > 1) {
                    names.add(tokens.subList(first, i));
                }
                first = capitalized ? i : i + 1;
            }
        }
        return names;
    }

    /** Returns whether a token is a part of a figure, as a unit or a month is. */
    boolean isInFigure(Token token) {
        return figuresOver(token).anyMatch(figure -> !figure.has(Figure.Trait.IMPLIED));
    }

    Stream<Figure> figuresOver(Token token) {
        return figures.stream()
                .filter(found -> found.start() <= token.start()
                        && token.start() < found.start() + found.figure().text().length())
                .map(FigureReader.Found::figure);
    }

    boolean hasNegation() {
        return tokens.stream().anyMatch(token -> English.isNegation(token.key()));
    }

    List<Figure> figures() {
        return figures.stream().map(FigureReader.Found::figure).toList();
    }

    private static boolean beginsAt(List<Token> tokens, int index, boolean code, boolean english) {
        Token token = tokens.get(index);
        String gap = token.gap();
        if (code) {
            return gap.contains("\n");
        }
        if (!Sentences.END.matcher(gap).find() || gap.contains(".,")) {
            return false;
        }
        Token before = tokens.get(index - 1);
        boolean abbreviation = gap.charAt(0) == '.'
                && ((before.type() == Token.Type.WORD && before.key().length() == 1)
                        || English.isAbbreviation(before.key())
                        || (before.isNumber() && LocaleNames.of(english).month(token.key()) > 0));
        return !abbreviation
                && (token.isIdentifier() || !Character.isLowerCase(token.text().charAt(0)));
    }

    private static boolean mayBeName(Token word) {
        return word.isCapitalized()
                && !word.isUpperCase()
                && word.isContent()
                && word.key().length() > 1;
    }
}

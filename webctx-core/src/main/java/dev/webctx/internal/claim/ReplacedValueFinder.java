package dev.webctx.internal.claim;

import dev.webctx.internal.claim.Figure.Trait;
import dev.webctx.kit.markdown.Span;
import java.util.List;

/**
 * Finds a figure or identifier that a claim has put in the place of the source's. The claim's value may well
 * stand elsewhere on the page, so looking it up would not find this.
 */
final class ReplacedValueFinder {
    private static final int LONGEST_REPLACEMENT = 4;

    private ReplacedValueFinder() {}

    /** Adds a doubt for each replacement, if the rest of the two sentences agrees by the given share. */
    static void find(SentenceAlignment alignment, double leastAgreement, Doubts doubts) {
        for (SentenceAlignment.Difference difference : alignment.differences()) {
            List<Token> claimed = difference.claimed();
            List<Token> stated = nearest(difference);
            double agreement = alignment.agreementApartFrom(claimed);
            if (claimed.isEmpty()
                    || stated.isEmpty()
                    || claimed.size() > LONGEST_REPLACEMENT
                    || agreement < leastAgreement) {
                continue;
            }
            if (!figures(alignment, difference, stated, doubts) && !onlyAdds(alignment, claimed, stated)) {
                identifier(claimed, stated, agreement == 1 && alignment.sharedContent() > 2, doubts);
            }
        }
    }

    /** A reworded phrase replaces no name that the claim keeps elsewhere, unless two names have changed places. */
    private static boolean onlyAdds(SentenceAlignment alignment, List<Token> claimed, List<Token> stated) {
        Vocabulary claim = new Vocabulary(List.of(alignment.claim()));
        Vocabulary source = new Vocabulary(List.of(alignment.source()));
        return claimed.size() > 2
                && stated.stream().filter(ReplacedValueFinder::isName).allMatch(claim::has)
                && claimed.stream().filter(ReplacedValueFinder::isName).noneMatch(source::has);
    }

    /** A claim may begin or end within the source's sentence, and then only the adjoining words are in its place. */
    private static List<Token> nearest(SentenceAlignment.Difference difference) {
        List<Token> stated = difference.stated();
        if (stated.size() <= LONGEST_REPLACEMENT) {
            return stated;
        }
        int count = Math.min(difference.claimed().size(), stated.size());
        return difference.sourceStart() == 0
                ? stated.subList(stated.size() - count, stated.size())
                : stated.subList(0, count);
    }

    /** Returns whether the difference is one of figures alone. */
    private static boolean figures(
            SentenceAlignment alignment, SentenceAlignment.Difference difference, List<Token> stated, Doubts doubts) {
        boolean afterShared = difference.claimStart() > 0;
        List<Figure> claimed = figuresOf(alignment.claim(), difference.claimed(), afterShared);
        List<Figure> source = figuresOf(alignment.source(), stated, afterShared);
        for (Figure figure : claimed) {
            if (!figure.has(Trait.IMPLIED) && !figure.isStatedIn(source)) {
                figure.rivalsAmong(source, claimed)
                        .filter(other -> !other.has(Trait.IMPLIED))
                        .forEach(other -> doubts.otherFigure(figure, other));
            }
        }
        return claimed.stream().anyMatch(figure -> figure.has(Trait.OWN_UNIT))
                || (!claimed.isEmpty() && difference.claimed().stream().allMatch(Token::isNumber));
    }

    /** Takes in the shared token before a difference, since a changed unit or day differs after the figure's first. */
    private static List<Figure> figuresOf(Sentence sentence, List<Token> differing, boolean afterShared) {
        Token first = sentence.tokens().get(sentence.tokens().indexOf(differing.get(0)) - (afterShared ? 1 : 0));
        Token last = differing.get(differing.size() - 1);
        return Sentence.figuresOf(List.of(sentence), new Span(first.start(), last.end()));
    }

    /** In a word-for-word copy, even a plain word in the place of the source's code is another identifier. */
    private static void identifier(List<Token> claimed, List<Token> stated, boolean copied, Doubts doubts) {
        Token other =
                stated.stream().filter(ReplacedValueFinder::isName).findFirst().orElse(null);
        if (other == null) {
            return;
        }
        boolean wordForWord =
                copied && claimed.size() == stated.size() && claimed.stream().allMatch(Token::isContent);
        for (Token token : claimed) {
            boolean plainName = wordForWord && other.isIdentifier() && !token.isNumber();
            if ((isName(token) || plainName) && stated.stream().noneMatch(same -> isPluralOf(token, same))) {
                doubts.replaced(token.text(), other.text());
                return;
            }
        }
    }

    private static boolean isName(Token token) {
        return token.isIdentifier() || token.isUpperCase();
    }

    private static boolean isPluralOf(Token token, Token other) {
        return token.isCapitalized() && token.key().equals(other.key() + "s");
    }
}

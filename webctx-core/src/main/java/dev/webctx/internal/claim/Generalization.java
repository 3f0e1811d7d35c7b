package dev.webctx.internal.claim;

import dev.webctx.kit.markdown.Span;
import java.util.List;
import java.util.stream.IntStream;

/** Finds an English claim that says "all", "any" or "always" where its source does not go so far. */
final class Generalization {
    private Generalization() {}

    static void find(Sentence claim, QuotedPassage place, Doubts doubts) {
        findDroppedCondition(claim.tokens(), place.tokens(), place.quote(), doubts);
        if (!place.isQuoted() || place.tokens().stream().anyMatch(Generalization::saysAll)) {
            return;
        }
        List<Token> tokens = claim.tokens();
        boolean negated = false;
        for (int at = 0; at + 1 < tokens.size(); at++) {
            Token word = tokens.get(at);
            negated = English.isNegation(word.key()) || (negated && !word.beginsClause());
            if (!negated && word.is("all", "every", "always") && widens(claim, word, tokens.get(at + 1), place)) {
                doubts.add("condition", "The claim says %s, but the source does not go so far.", word.text());
            }
        }
    }

    /** The source's sentence has a condition that the quote leaves out. One in a later clause is that clause's. */
    private static void findDroppedCondition(List<Token> claimed, List<Token> stated, Span quote, Doubts doubts) {
        if (claimed.stream().noneMatch(Generalization::isCondition)
                && claimed.stream().anyMatch(word -> English.UNIVERSALS.contains(word.key()) && !word.isIn(stated))) {
            String message = "The claim leaves out the source's condition after %s.";
            stated.stream()
                    .takeWhile(
                            word -> word.start() < quote.end() || !(word.gap() + word.key()).matches(";.*|, (and|but)"))
                    .filter(word -> isCondition(word) && (word.start() < quote.start() || word.start() >= quote.end()))
                    .forEach(word -> doubts.add("condition", message, word.text()));
        }
    }

    /** A denial is universal too: "no guest may" is "all guests must not". */
    private static boolean saysAll(Token word) {
        String key = word.key();
        return English.UNIVERSALS.contains(key) || English.isNegation(key) || key.matches("each|every.+");
    }

    /** "Every week" is a rate, and "all three" a count. */
    private static boolean widens(Sentence claim, Token universal, Token next, QuotedPassage place) {
        return !next.beginsClause()
                && !claim.isInFigure(next)
                && Unit.of(next, true) == null
                && LocaleNames.of(true).weekday(next.key()) == null
                && place.quoted().stream()
                        .map(Sentence::tokens)
                        .noneMatch(stated -> universal.is("always") ? holdsAlways(stated) : isAboutAll(stated, next));
    }

    /** A plain statement holds always, but not one with a condition or a word such as "normally". */
    private static boolean holdsAlways(List<Token> stated) {
        return stated.stream().noneMatch(word -> word.is("normally", "usually", "default") || isCondition(word));
    }

    /** "Guests need a badge" is about every guest, but "guests of the board" is not. */
    private static boolean isAboutAll(List<Token> stated, Token noun) {
        return IntStream.range(0, stated.size())
                .filter(at -> stated.get(at).isSameAs(noun)
                        && (at == 0 || stated.get(at).beginsClause()))
                .anyMatch(at -> at + 1 == stated.size() || !stated.get(at + 1).is("of", "who", "with", "that"));
    }

    private static boolean isCondition(Token word) {
        return English.CONDITIONS.contains(word.key());
    }
}

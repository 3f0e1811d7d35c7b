package dev.webctx.internal.claim;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds a claim that crosses the two halves of a sentence such as "Ask Ann about pay and Bob about leave": it has the
 * name or weekday of one half, and the subject of the other.
 */
final class OtherClause {
    private OtherClause() {}

    static void find(Sentence claim, QuotedPassage place, boolean english, Doubts doubts) {
        if (!english || claim.hasNegation()) {
            return;
        }
        Vocabulary claimed = new Vocabulary(List.of(claim));
        for (Sentence stated : place.quoted()) {
            List<Predicate<Token>> kinds = List.of(
                    word -> LocaleNames.of(true).weekday(word.key()) != null,
                    word -> OtherName.kindOf(word, stated, place.source()) == OtherName.Kind.NAME);
            for (Predicate<Token> kind : kinds) {
                List<List<Token>> halves = clausesOf(stated).stream()
                        .filter(clause -> clause.stream().anyMatch(kind))
                        .toList();
                if (halves.size() == 2) {
                    compare(claimed, halves.get(0), halves.get(1), kind, doubts);
                    compare(claimed, halves.get(1), halves.get(0), kind, doubts);
                }
            }
        }
    }

    private static void compare(
            Vocabulary claimed, List<Token> own, List<Token> other, Predicate<Token> kind, Doubts doubts) {
        List<Token> taken = Token.apartFrom(own, other).stream()
                .filter(kind.and(claimed::has))
                .toList();
        List<Token> rivals = Token.apartFrom(other, own).stream().filter(kind).toList();
        if (!taken.isEmpty()
                && !rivals.isEmpty()
                && rivals.stream().noneMatch(claimed::has)
                && subjectOf(own, other, kind).anyMatch(word -> !claimed.has(word))
                && subjectOf(other, own, kind).anyMatch(claimed::has)) {
            doubts.replaced(taken.get(0).text(), rivals.get(0).text());
        }
    }

    /** Returns the word that sets a half apart: its last, or the one before a word that both have. Others may hold for both. */
    private static Stream<Token> subjectOf(List<Token> half, List<Token> other, Predicate<Token> kind) {
        Token last = half.get(half.size() - 1);
        if (!kind.test(last) && !kind.test(other.get(other.size() - 1))) {
            return Stream.of(last);
        }
        return IntStream.range(1, half.size())
                .filter(at -> other.stream().skip(1).anyMatch(half.get(at)::isSameAs))
                .mapToObj(at -> half.get(at - 1))
                .limit(1);
    }

    /** Returns the content words of each clause. */
    private static List<List<Token>> clausesOf(Sentence sentence) {
        List<List<Token>> clauses = new ArrayList<>();
        for (Token word : sentence.tokens()) {
            if (clauses.isEmpty() || word.is("and", "but") || word.gap().contains(";")) {
                clauses.add(new ArrayList<>());
            }
            if (word.isContent()) {
                clauses.get(clauses.size() - 1).add(word);
            }
        }
        return clauses;
    }
}

package dev.webctx.internal.claim;

import java.util.List;

/** Finds an English word in the place of its opposite. A negation may set that right, so none may stand near. */
final class Opposites {
    private Opposites() {}

    static void find(Sentence claim, QuotedPassage place, Doubts doubts) {
        if (claim.hasNegation()) {
            return;
        }
        List<Sentence> affirmed =
                place.quoted().stream().filter(stated -> !stated.hasNegation()).toList();
        affirmed.forEach(stated -> findComparison(claim.contentWords(), stated.contentWords(), doubts));
        if (affirmed.equals(place.quoted())) {
            findPrefix(claim, place, doubts);
        }
    }

    /** Finds "above 70%" for "below 70%": a word of comparison beside the same word as its opposite. */
    private static void findComparison(List<Token> claimed, List<Token> stated, Doubts doubts) {
        List<Integer> ofClaim = directions(claimed);
        List<Integer> ofSource = directions(stated);
        for (int own = 0; own < claimed.size(); own++) {
            int direction = ofClaim.get(own);
            int other = ofSource.indexOf(-direction);
            if (direction == 0 || other < 0 || ofSource.contains(direction) || ofClaim.contains(-direction)) {
                continue;
            }
            boolean sameNext = isSame(claimed, own + 1, stated, other + 1)
                    || (isSame(claimed, own + 2, stated, other + 2) && isSame(claimed, own + 3, stated, other + 3));
            // "A before B" is "B after A".
            boolean swapped = own + 1 < claimed.size() && claimed.get(own + 1).isIn(stated.subList(0, other));
            if (sameNext || (isSame(claimed, own - 1, stated, other - 1) && !swapped)) {
                doubts.replaced(claimed.get(own).text(), stated.get(other).text());
            }
        }
    }

    /** Finds "paid" for "unpaid" and "inclusive" for "exclude". */
    private static void findPrefix(Sentence claim, QuotedPassage place, Doubts doubts) {
        Vocabulary claimed = new Vocabulary(List.of(claim));
        Vocabulary quoted = new Vocabulary(place.quoted());
        List<Token> rivals = place.tokens().stream()
                .filter(word -> word.isContent() && !claimed.has(word))
                .toList();
        for (Token word : claim.contentWords()) {
            rivals.stream()
                    .filter(rival -> (opposes(word, rival) || opposes(rival, word)) && !quoted.has(word))
                    .forEach(rival -> doubts.replaced(word.text(), rival.text()));
        }
    }

    /** Only a state has an opposite: what "locks for an hour" also "unlocks after an hour". */
    private static boolean opposes(Token one, Token other) {
        return (one.is("un" + other.key()) && other.key().matches("\\w{2,}(ed|id|ble)"))
                || (one.key().startsWith("exclu") && other.key().startsWith("inclu"));
    }

    private static List<Integer> directions(List<Token> words) {
        return words.stream().map(word -> English.direction(word.key())).toList();
    }

    private static boolean isSame(List<Token> one, int index, List<Token> other, int otherIndex) {
        return Math.min(index, otherIndex) >= 0
                && index < one.size()
                && otherIndex < other.size()
                && one.get(index).isSameAs(other.get(otherIndex));
    }
}

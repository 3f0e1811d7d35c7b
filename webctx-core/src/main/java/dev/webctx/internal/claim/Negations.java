package dev.webctx.internal.claim;

import static java.util.stream.Collectors.joining;

import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds a word that one of two aligned English sentences negates and the other does not. */
final class Negations {
    private static final int MAX_DISTANCE = 4;
    private static final Set<String> IDIOMS = Set.of(
            "not only",
            "not just",
            "no matter",
            "no more",
            "no less",
            "no later",
            "no fewer",
            "not more",
            "not later",
            "not less",
            "not until");

    /** One sentence, and which of its tokens the other lacks. */
    private record Side(List<Token> tokens, BitSet own) {}

    private Negations() {}

    static void find(SentenceAlignment alignment, double leastAgreement, Doubts doubts) {
        Side claim = new Side(alignment.claim().tokens(), new BitSet());
        Side source = new Side(alignment.source().tokens(), new BitSet());
        for (SentenceAlignment.Difference difference : alignment.differences()) {
            claim.own.set(
                    difference.claimStart(),
                    difference.claimStart() + difference.claimed().size());
            source.own.set(
                    difference.sourceStart(),
                    difference.sourceStart() + difference.stated().size());
        }
        boolean copied = alignment.agreementApartFrom(List.of()) == 1;
        Set<String> stems = alignment.claim().stems();
        if (stems.stream().filter(alignment.source().stems()::contains).count() < leastAgreement * stems.size()) {
            return;
        }
        String claimed = negatedOnlyIn(claim, source, copied);
        String stated = negatedOnlyIn(source, claim, copied);
        if (!claimed.isEmpty()) {
            doubts.negation("claim", claimed, "source", alignment.source());
        } else if (!stated.isEmpty()) {
            doubts.negation("source", stated, "claim", alignment.source());
        }
    }

    /** Returns whether a token negates what follows, which it does not in "not only" or "whether or not". */
    static boolean negates(List<Token> tokens, int index) {
        Token token = tokens.get(index);
        boolean isCode =
                (token.isIdentifier() && !token.is("not")) || token.text().equals("None");
        if (!English.isNegation(token.key()) || isCode) {
            return false;
        }
        boolean orNot = index > 0 && tokens.get(index - 1).is("or") && token.is("not");
        if (index + 1 == tokens.size()) {
            return !orNot;
        }
        Token next = tokens.get(index + 1);
        // The "no" of "No. 5" is a number's, and that of "No, it does" answers a question.
        boolean standsAlone = token.is("no") && next.gap().matches("(?s)(?:[.,]| ?[—–]| - ).*");
        return !orNot && !standsAlone && !IDIOMS.contains(token.key() + " " + next.key());
    }

    /** Returns the words from a negation up to the shared word that it negates, or the empty string. */
    private static String negatedOnlyIn(Side side, Side other, boolean copied) {
        for (int at = side.own.nextSetBit(0); at >= 0; at = side.own.nextSetBit(at + 1)) {
            int target = negates(side.tokens, at) ? target(side, other, at, copied) : -1;
            if (target >= 0
                    && (copied || (isAlwaysNegated(side, target) && !turnsBack(side)))
                    && counterparts(side, other, target, copied).noneMatch(same -> mayBeNegated(other, same, copied))) {
                return side.tokens.subList(Math.min(at, target), Math.max(at, target) + 1).stream()
                        .map(Token::text)
                        .collect(joining(" "));
            }
        }
        return "";
    }

    /** Returns the index of the shared word that a negation bears on, or -1. */
    private static int target(Side side, Side other, int negation, boolean copied) {
        for (int at = negation + 1; at < Math.min(side.tokens.size(), negation + 1 + MAX_DISTANCE); at++) {
            Token token = side.tokens.get(at);
            boolean shared = !side.own.get(at) || (!copied && token.isIn(other.tokens));
            if (shared && (copied || (token.isContent() && !token.beginsClause()))) {
                return at;
            }
            // "no longer supported" negates "supported".
            if (token.beginsClause() || (token.isContent() && !token.key().matches("longer|yet|always|ever|\\w+ly"))) {
                return -1;
            }
        }
        // "It does not." ends with the negation.
        return copied && negation + 1 == side.tokens.size() && negation > 0 && !side.own.get(negation - 1)
                ? negation - 1
                : -1;
    }

    /** "No receipt for $25 or less" says what "a receipt above $25" says. */
    private static boolean turnsBack(Side side) {
        return side.own.stream()
                .mapToObj(at -> side.tokens.get(at).key())
                .filter(key -> !key.equals("longer")) // "No longer" compares nothing.
                .anyMatch(key -> English.direction(key) != 0 || English.CONDITIONS.contains(key));
    }

    /** A sentence may say both, as in "owners can change it, but guests cannot change it". */
    private static boolean isAlwaysNegated(Side side, int target) {
        return IntStream.range(0, side.tokens.size())
                .filter(at -> side.tokens.get(at).isSameAs(side.tokens.get(target)))
                .allMatch(at -> IntStream.range(Math.max(0, at - MAX_DISTANCE), at)
                        .anyMatch(before -> negates(side.tokens, before)));
    }

    /** In a copy, the nth shared token of one side is aligned with the nth of the other. Else any place of it may be meant. */
    private static IntStream counterparts(Side side, Side other, int index, boolean copied) {
        if (!copied) {
            return IntStream.range(0, other.tokens.size())
                    .filter(at -> other.tokens.get(at).isSameAs(side.tokens.get(index)));
        }
        int counterpart = other.own.nextClearBit(0);
        for (int at = side.own.nextClearBit(0); at < index; at = side.own.nextClearBit(at + 1)) {
            counterpart = other.own.nextClearBit(counterpart + 1);
        }
        return IntStream.of(counterpart);
    }

    /** A claim in its own words may negate in any way and place, so then any sign of a negation is enough. */
    private static boolean mayBeNegated(Side side, int target, boolean copied) {
        int start = target;
        while (start > 0 && !(copied && side.tokens.get(start).beginsClause())) {
            start--;
        }
        int end = target + 1;
        while (end < side.tokens.size()
                && !side.tokens.get(end).beginsClause()
                && !side.tokens.get(end).is("and")) {
            end++;
        }
        for (int at = start; at < end; at++) {
            String key = side.tokens.get(at).key();
            boolean counts = side.own.get(at) || (!copied && English.isNegation(key));
            if (counts && (English.isNegation(key) || English.hasNegativeMeaning(key))) {
                return true;
            }
        }
        return false;
    }
}

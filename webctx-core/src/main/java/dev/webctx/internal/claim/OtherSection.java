package dev.webctx.internal.claim;

import dev.webctx.kit.markdown.Block;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds a claim that is about one section or row and rests on the text of another: London's rule is not Berlin's. It must
 * name the other's heading, term or first cell, and nothing that sets its own place's apart from that.
 */
final class OtherSection {
    private static final int SUBJECT_WORDS = 4;

    private OtherSection() {}

    static void find(Sentence claim, QuotedPassage place, Doubts doubts) {
        Vocabulary claimed = new Vocabulary(List.of(claim));
        for (TextBlock own : place.block().labelled()) {
            for (TextBlock other : place.source().siblingsNamedBy(claim, own)) {
                List<Token> onlyOther = Token.apartFrom(other.label(), own.label());
                if (Token.apartFrom(own.label(), other.label()).stream().noneMatch(claimed::has)
                        && onlyOther.stream().allMatch(word -> claimed.has(word) && !place.isNear(word))
                        && namesAsItsSubject(claim, onlyOther, other.is(Block.Kind.ROW))) {
                    String message = "The claim is about %s, but its passage is about %s.";
                    doubts.add("section", message, other.labelText(), own.labelText());
                    return;
                }
            }
        }
    }

    /** A heading such as "Support" is also a common word, which a claim may use without meaning that section. */
    private static boolean namesAsItsSubject(Sentence claim, List<Token> label, boolean row) {
        return IntStream.range(0, claim.tokens().size()).anyMatch(at -> {
            Token word = claim.tokens().get(at);
            boolean standsOut = word.type() != Token.Type.WORD || word.isCapitalized() || at < SUBJECT_WORDS;
            return (row || standsOut) && word.isIn(label);
        });
    }
}

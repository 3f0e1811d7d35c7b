package dev.webctx.internal.claim;

import java.util.List;

/** A cell of a table. Its figures have the unit that their column or row names. */
record TableCell(String text, List<Token> tokens, List<Figure> figures) {
    List<Token> contentWords() {
        return tokens.stream().filter(Token::isContent).toList();
    }

    boolean states(Figure claimed) {
        return claimed.isStatedIn(figures);
    }

    /** Returns whether it is a band that a figure falls in, as 3 does in "2 to 4" and in "2 or more". */
    boolean spans(Figure claimed) {
        List<Integer> sides =
                figures.stream().map(bound -> side(claimed, bound)).toList();
        return sides.equals(List.of(1, -1))
                || (sides.size() == 1
                        && sides.get(0) != 0
                        && tokens.stream().anyMatch(word -> English.direction(word.key()) == sides.get(0)));
    }

    /** Returns 1 for a figure above a bound, -1 for one below it, and 0 if they cannot be compared. */
    private static int side(Figure claimed, Figure bound) {
        return claimed instanceof Figure.Quantity one
                        && bound instanceof Figure.Quantity other
                        && one.has(Figure.Trait.OWN_UNIT) == !other.units().isEmpty()
                        && (other.units().isEmpty() || other.units().containsAll(one.units()))
                ? Double.compare(one.values().get(0), other.values().get(0))
                : 0;
    }
}

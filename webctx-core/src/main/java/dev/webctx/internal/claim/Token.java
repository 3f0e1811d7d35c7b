package dev.webctx.internal.claim;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A word or a number. In a script that has no spaces, each character is a word.
 *
 * @param key the text in lower case and without accents
 * @param stem what the forms of one word share
 * @param gap the characters between the token before and this one
 */
record Token(int start, String text, String key, String stem, Type type, String gap) {
    enum Type {
        WORD,
        NUMBER,
        /** A name from a program, known by its spelling or by standing in a code span. */
        IDENTIFIER
    }

    /** Returns the stems of the content words. */
    static Set<String> stemsOf(List<Token> tokens) {
        Set<String> stems = new LinkedHashSet<>();
        tokens.stream().filter(Token::isContent).forEach(token -> stems.add(token.stem));
        return stems;
    }

    /** Returns the content words that other tokens lack. */
    static List<Token> apartFrom(List<Token> tokens, List<Token> others) {
        return tokens.stream()
                .filter(word -> word.isContent() && !word.isIn(others))
                .toList();
    }

    boolean is(String... keys) {
        return List.of(keys).contains(key);
    }

    boolean isIn(List<Token> tokens) {
        return tokens.stream().anyMatch(this::isSameAs);
    }

    int end() {
        return start + text.length();
    }

    boolean isNumber() {
        return type == Type.NUMBER;
    }

    boolean isIdentifier() {
        return type == Type.IDENTIFIER;
    }

    boolean isCapitalized() {
        return Character.isUpperCase(text.charAt(0));
    }

    /** Returns whether it is written in capitals, as keywords and acronyms are. */
    boolean isUpperCase() {
        return text.length() > 1 && text.chars().allMatch(Character::isUpperCase);
    }

    /** Returns whether it is in capitals and too long for an acronym, as ETIMEOUT is. */
    boolean isConstant() {
        return text.length() > 6 && isUpperCase();
    }

    /** Returns whether it says something by itself, which "the" and "not" do not. */
    boolean isContent() {
        return type != Type.WORD || !English.isFunctionWord(key);
    }

    /** Returns whether punctuation or a conjunction begins a new clause here. */
    boolean beginsClause() {
        return English.CONJUNCTIONS.contains(key)
                || (gap.length() > 1 && gap.chars().anyMatch(mark -> ",;:.—–".indexOf(mark) >= 0))
                || gap.contains("\n");
    }

    /** Two forms of a word are the same word. Two forms of an identifier are different identifiers. */
    boolean isSameAs(Token other) {
        return (isIdentifier() || other.isIdentifier()) ? key.equals(other.key) : stem.equals(other.stem);
    }
}

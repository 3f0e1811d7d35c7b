package dev.webctx.internal.claim;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds the figures, identifiers and addresses in a line of text: what could state a fact that nobody has checked. */
public final class Specifics {
    private static final Pattern URL_OR_CODE =
            Pattern.compile("(?<![a-z])[a-z]++://[^\\s)>\\]]*\\w|(?<=`)[^`\\s]++(?=`)");

    private Specifics() {}

    /** Returns those of a text that another text lacks. */
    public static List<String> onlyIn(String text, String other) {
        List<String> found = new ArrayList<>(URL_OR_CODE
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .filter(written -> !other.contains(written))
                .toList());
        PlainText asked = new PlainText(other);
        Vocabulary known = new Vocabulary(TextBlock.sentencesOf(asked.blocks(English.isLanguageOf(asked.prose()))));
        ClaimText written = ClaimText.ofLine(text);
        for (Sentence sentence : written.sentences()) {
            sentence.figures().stream()
                    .filter(figure -> !figure.isVague(written.isEnglish()) && !known.states(figure))
                    .forEach(figure -> found.add(figure.text()));
            sentence.tokens().stream()
                    .filter(token -> token.isIdentifier() && !known.has(token))
                    .forEach(token -> found.add(token.text()));
        }
        return found;
    }
}

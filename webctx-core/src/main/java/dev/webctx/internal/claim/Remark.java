package dev.webctx.internal.claim;

import dev.webctx.kit.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The rules for a remark. Nothing checks one against a source, so it must not be able to carry a fact. */
public final class Remark {
    private static final int MAX_LENGTH = 300;
    private static final Pattern URL_OR_CODE =
            Pattern.compile("(?<![a-z])[a-z]++://[^\\s)>\\]]*\\w|(?<=`)[^`\\s]++(?=`)");

    private Remark() {}

    /** Returns why a remark is sent back, if it is. */
    public static Optional<String> objection(String remark, String question) {
        if (remark.codePointCount(0, remark.length()) > MAX_LENGTH) {
            return Optional.of("A remark has at most " + MAX_LENGTH + " characters. Give facts as claims.");
        }
        List<String> specifics = remark.isEmpty() ? List.of() : specificsOnlyIn(remark, question);
        return specifics.stream()
                .findFirst()
                .map(first -> "A remark may not have \"" + Texts.abbreviate(first, 60)
                        + "\", which the user did not write. Give it in a claim with its source, or leave it out.");
    }

    /** Returns the addresses, figures and identifiers of a remark that the question lacks. */
    private static List<String> specificsOnlyIn(String remark, String question) {
        List<String> found = new ArrayList<>();
        URL_OR_CODE.matcher(remark).results().forEach(written -> found.add(written.group()));
        found.removeIf(question::contains);
        PlainText asked = new PlainText(question);
        Vocabulary known = new Vocabulary(TextBlock.sentencesOf(asked.blocks(English.isLanguageOf(asked.prose()))));
        ClaimText written = ClaimText.ofLine(remark);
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

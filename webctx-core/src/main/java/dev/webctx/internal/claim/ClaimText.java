package dev.webctx.internal.claim;

import dev.webctx.kit.markdown.Block;
import dev.webctx.kit.markdown.Document;
import dev.webctx.kit.text.Texts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A claim as sentences. Its code blocks are examples with names and values of their own, so they raise no doubts. */
public final class ClaimText {
    // A short claim may have no word that marks it as English, but then it has mostly the words of its English source.
    private static final double LEAST_SHARED = 0.6;
    private static final int SHORT_WORD = 3;
    private static final Pattern STEP_NUMBER = Pattern.compile(
            "(?m)(?<=(?:^|[:;,.] |\\band |\\bthen )\\(?)\\d\\d?(?=\\) )|(?<=\\b[Ss]tep )\\d\\d?(?![.,]?\\d)");

    private final boolean english;
    private final boolean hasCode;
    private final List<Sentence> sentences = new ArrayList<>();
    private final Set<String> stems = new LinkedHashSet<>();

    /** Analyses a claim. Its sources help to tell its language. */
    public ClaimText(String markdown, List<SourceText> sources) {
        this(new PlainText(List.of(Document.of(markdown)), ClaimText::withoutStepNumbers), sources);
    }

    private ClaimText(PlainText plain, List<SourceText> sources) {
        List<Token> tokens = plain.prose();
        english = English.isLanguageOf(tokens)
                || sources.stream().anyMatch(source -> source.isEnglish() && sharesWords(tokens, source));
        List<TextBlock> blocks = plain.blocks(english);
        hasCode = blocks.stream().anyMatch(block -> block.is(Block.Kind.CODE));
        Set<String> seen = new HashSet<>();
        for (Sentence sentence : TextBlock.sentencesOf(blocks)) {
            stems.addAll(sentence.stems());
            if (!sentence.block().is(Block.Kind.CODE) && seen.add(sentence.text())) {
                sentences.add(sentence);
            }
        }
    }

    static ClaimText ofLine(String text) {
        return new ClaimText(new PlainText(withoutStepNumbers(text)), List.of());
    }

    Set<String> stems() {
        return stems;
    }

    boolean isEnglish() {
        return english;
    }

    /** Texts of one language share their short words, whatever they are about. */
    boolean isInLanguageOf(SourceText source) {
        if (english || source.isEnglish()) {
            return english && source.isEnglish();
        }
        List<Token> shortWords = Sentence.tokensOf(sentences).stream()
                .filter(token -> token.type() == Token.Type.WORD && token.key().length() <= SHORT_WORD)
                .toList();
        return 2 * shortWords.stream().filter(source.vocabulary()::has).count() > shortWords.size();
    }

    /** Returns whether this claim has these sentences, word for word, and nothing else. */
    boolean repeats(List<Sentence> stated) {
        return !hasCode && wording(sentences).equals(wording(stated));
    }

    private static List<String> wording(List<Sentence> sentences) {
        return sentences.stream()
                .map(sentence -> Texts.oneLine(sentence.text()))
                .toList();
    }

    List<Sentence> sentences() {
        return sentences;
    }

    /** A claim that counts off its own parts, as in "1) stop it, 2) start it", states no figure by that. */
    private static String withoutStepNumbers(String written) {
        StringBuilder text = new StringBuilder(written);
        Matcher number = STEP_NUMBER.matcher(written);
        int steps = 0;
        while (number.find()) {
            if (Integer.parseInt(number.group()) == steps + 1) {
                steps++;
                text.replace(number.start(), number.end(), " ".repeat(number.end() - number.start()));
            }
        }
        return steps > 1 ? text.toString() : written;
    }

    private static boolean sharesWords(List<Token> tokens, SourceText source) {
        List<Token> words =
                tokens.stream().filter(token -> token.type() == Token.Type.WORD).toList();
        long shared = words.stream()
                .filter(word -> !word.isContent() || source.vocabulary().has(word))
                .count();
        return shared >= LEAST_SHARED * words.size();
    }
}

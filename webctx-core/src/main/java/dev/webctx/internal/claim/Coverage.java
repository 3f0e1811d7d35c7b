package dev.webctx.internal.claim;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** How many of a claim's content words the text that it cites has. */
final class Coverage {
    // docs/benchmarks.md says how the exponents were chosen.
    private static final double NAME_EXPONENT = -0.6;
    private static final double DOUBT_EXPONENT = -1.3;
    // A word that stands far from the matching sentences shows little, but more than one that stands nowhere.
    private static final double ELSEWHERE_WEIGHT = 0.2;
    private static final int FEWEST_WORDS = 2;
    private static final int FEWEST_UNKNOWN_WORDS = 3;
    private static final double FEW_WORDS = 0.2;

    private record Word(Sentence sentence, Token token) {
        boolean isIn(Vocabulary text) {
            return text.has(token) || sentence.figuresOver(token).anyMatch(text::states);
        }

        boolean isEchoedIn(Vocabulary text) {
            return text.hasKinOf(token) || isIn(text);
        }
    }

    private final ClaimText claim;
    private final List<QuotedPassage> quotes;
    private final Vocabulary matches;
    private final List<Word> words = new ArrayList<>();

    /** Takes the sentences that match the claim best. */
    Coverage(ClaimText claim, List<QuotedPassage> quotes, List<Sentence> matches) {
        this.claim = claim;
        this.quotes = quotes;
        this.matches = new Vocabulary(matches);
        for (Sentence sentence : claim.sentences()) {
            sentence.contentWords().forEach(token -> words.add(new Word(sentence, token)));
        }
    }

    /**
     * Returns a score from 0 to 1: the share of the words that the best matches have, with what those stand under. It is
     * lowered for each name that the cited text lacks, and more for each doubt.
     */
    double support(List<Vocabulary> cited, int doubts) {
        double covered = 0;
        int missingNames = 0;
        for (Word word : words) {
            if (word.isIn(matches) || quotes.stream().anyMatch(quote -> word.isIn(quote.context()))) {
                covered++;
            } else if (cited.stream().anyMatch(word::isIn)) {
                covered += ELSEWHERE_WEIGHT;
            } else if (claim.isEnglish() && word.token.isCapitalized() && word.token.start() > word.sentence.start()) {
                missingNames++;
            }
        }
        double penalty = Math.pow(1 + missingNames, NAME_EXPONENT) * Math.pow(1 + doubts, DOUBT_EXPONENT);
        return Math.round(1_000 * covered / Math.max(1, words.size()) * penalty) / 1_000.0;
    }

    /** A translation shares no words with its source either, so there a real quote must do. */
    boolean isNextToNone() {
        if (words.size() < FEWEST_WORDS || quotes.stream().anyMatch(quote -> !claim.isInLanguageOf(quote.source()))) {
            return false;
        }
        long shared = count(word ->
                word.isEchoedIn(matches) || quotes.stream().anyMatch(quote -> word.isEchoedIn(quote.vocabulary())));
        // A denial has the words of the question, which the source need not have.
        if (shared > 0 && claim.sentences().stream().anyMatch(Sentence::hasNegation)) {
            return false;
        }
        if (quotes.isEmpty() || shared == 0) {
            return shared < FEW_WORDS * words.size();
        }
        return quotes.stream().allMatch(this::sharesOnlyTheTopic);
    }

    /** A made-up claim is often pinned to a quote with which it shares only what the title and the headings say. */
    private boolean sharesOnlyTheTopic(QuotedPassage quote) {
        Vocabulary quoted = new Vocabulary(quote.quoted());
        Vocabulary topic = quote.topic();
        long fromQuote = count(word -> word.isEchoedIn(quoted) && !topic.has(word.token));
        long unknown = count(word -> !quote.source().vocabulary().has(word.token));
        return fromQuote == 0 && unknown >= FEWEST_UNKNOWN_WORDS && 2 * unknown >= words.size();
    }

    private long count(Predicate<Word> test) {
        return words.stream().filter(test).count();
    }
}

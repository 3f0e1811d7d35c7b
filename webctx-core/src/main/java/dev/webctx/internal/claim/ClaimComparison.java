package dev.webctx.internal.claim;

import static java.util.stream.Collectors.joining;

import dev.webctx.internal.claim.Figure.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Compares a claim with what it cites: the passage around its quote, and the kept text of the sources that do not hold
 * the quote. A wrong doubt costs a model a turn, so each rule stays silent where the wording leaves room.
 */
public final class ClaimComparison {
    // How much of a claim must match a sentence before their differences count. A quote names the sentence itself.
    private static final double MANY_WORDS = 0.4;
    private static final double MOST_WORDS = 0.6;
    private static final double NEARLY_ALL_WORDS = 0.8;

    /**
     * The outcome.
     *
     * @param support from 0 to 1
     * @param contradictions those of the doubts in which the quote has another figure than the claim
     * @param restatesQuote whether the claim only repeats whole sentences that it quotes
     */
    public record Result(
            double support,
            List<String> doubts,
            List<String> contradictions,
            boolean restatesQuote,
            List<Extract> evidence) {}

    private final List<QuotedPassage> quotes;
    private final List<SourceText> unquoted;
    private final List<Vocabulary> cited = new ArrayList<>();
    private final boolean english;
    private final Doubts doubts = new Doubts();

    private ClaimComparison(ClaimText claim, List<QuotedPassage> quotes, List<SourceText> unquoted) {
        this.quotes = quotes;
        this.unquoted = unquoted;
        quotes.forEach(quote -> cited.add(quote.vocabulary()));
        unquoted.forEach(source -> cited.add(source.vocabulary()));
        english = claim.isEnglish()
                && quotes.stream().allMatch(quote -> quote.source().isEnglish())
                && unquoted.stream().allMatch(SourceText::isEnglish);
    }

    /**
     * Compares them.
     *
     * @param quote as the model wrote it, or empty
     * @param quotes where it stands, in each source that has it
     * @param unquoted the other sources that the claim cites
     */
    public static Result of(ClaimText claim, String quote, List<QuotedPassage> quotes, List<SourceText> unquoted) {
        ClaimComparison comparison = new ClaimComparison(claim, quotes, unquoted);
        List<Sentence> matches = new ArrayList<>();
        for (Sentence sentence : claim.sentences()) {
            List<Sentence> best = comparison.bestMatches(sentence);
            matches.addAll(best);
            comparison.compareWordByWord(sentence, best);
            comparison.lookUpFigures(sentence, best);
            comparison.lookUpIdentifiers(sentence);
            comparison.lookUpNames(sentence);
            comparison.onlyPlaceOf(sentence).ifPresent(place -> comparison.applyRules(sentence, place));
        }
        if (!quotes.isEmpty()) {
            quotes.get(0).addDoubts(quote, comparison.doubts);
        }
        Coverage coverage = new Coverage(claim, quotes, matches);
        if (coverage.isNextToNone()) {
            String subject = quotes.isEmpty() ? "The source has" : "The quote and its passage have";
            comparison.doubts.add("quote", subject + " next to none of the claim's words.");
        }
        List<String> doubts = comparison.doubts.messages();
        List<Extract> evidence = new ArrayList<>();
        quotes.forEach(passage -> evidence.addAll(Extract.allOf(claim, passage.source(), passage.sentences())));
        unquoted.forEach(source -> evidence.addAll(Extract.allOf(claim, source, List.of())));
        return new Result(
                coverage.support(comparison.cited, doubts.size()),
                doubts,
                quotes.isEmpty() ? List.of() : comparison.doubts.contradictions(),
                doubts.isEmpty()
                        && !quotes.isEmpty()
                        && claim.repeats(quotes.get(0).quoted()),
                evidence);
    }

    private List<Sentence> bestMatches(Sentence sentence) {
        List<Sentence> matches = new ArrayList<>();
        quotes.forEach(quote -> matches.addAll(quote.source().bestMatches(sentence.stems(), quote.sentences())));
        unquoted.forEach(source -> matches.addAll(source.bestMatches(sentence.stems())));
        return matches;
    }

    /** What a claim says besides may come from another of its sources, so the rules need it to have only one. */
    private Optional<QuotedPassage> onlyPlaceOf(Sentence claim) {
        if (quotes.size() + unquoted.size() > 1) {
            return Optional.empty();
        }
        return quotes.isEmpty()
                ? unquoted.get(0).basisOf(claim).map(basis -> QuotedPassage.ofBasis(unquoted.get(0), basis))
                : Optional.of(quotes.get(0)).filter(place -> !place.quoted().isEmpty());
    }

    /** Each rule looks for one kind of disagreement. Of two doubts on one subject the first stands. */
    private void applyRules(Sentence claim, QuotedPassage place) {
        OtherSection.find(claim, place, doubts);
        OtherCell.find(claim, place, english, doubts);
        OtherClause.find(claim, place, english, doubts);
        OtherName.find(claim, place, english, doubts);
        OtherUnit.find(claim, place, english, doubts);
        if (english) {
            Opposites.find(claim, place, doubts);
            Generalization.find(claim, place, doubts);
        }
    }

    /** Manuals repeat a sentence with one word changed, so of those that match as well, one that agrees is enough. */
    private void compareWordByWord(Sentence sentence, List<Sentence> matches) {
        List<SentenceAlignment> alignments = matches.stream()
                .map(match -> SentenceAlignment.of(sentence, match))
                .toList();
        ToIntFunction<SentenceAlignment> closeness = alignment -> 4 * alignment.sharedContent() - alignment.distance();
        int most = alignments.stream().mapToInt(closeness).max().orElse(0);
        Doubts found = new Doubts();
        for (SentenceAlignment alignment : alignments) {
            if (closeness.applyAsInt(alignment) == most) {
                Doubts own = differences(alignment);
                if (own.isEmpty()) {
                    return;
                }
                found = found.isEmpty() ? own : found;
            }
        }
        doubts.addAll(found);
    }

    private Doubts differences(SentenceAlignment alignment) {
        boolean quoted = quotes.stream().anyMatch(quote -> quote.quoted().contains(alignment.source()));
        Doubts found = new Doubts();
        ReplacedValueFinder.find(alignment, quoted ? MOST_WORDS : NEARLY_ALL_WORDS, found);
        if (english) {
            Negations.find(alignment, quoted ? MANY_WORDS : MOST_WORDS, found);
        }
        return found;
    }

    private void lookUpFigures(Sentence sentence, List<Sentence> matches) {
        List<Figure> claimed = sentence.figures();
        List<Figure> nearby = nearbyFigures(matches);
        for (Figure figure : claimed) {
            boolean stated = cited.stream().anyMatch(text -> text.states(figure));
            if ((stated && !isFromAnotherRow(figure, claimed))
                    || quotes.stream().anyMatch(quote -> quote.isRowFor(figure))) {
                continue;
            }
            Figure rival = figure.rivalsAmong(nearby, claimed)
                    .filter(other -> !other.isVague(english))
                    .findFirst()
                    .orElse(null);
            if (rival != null && !quotes.isEmpty() && !figure.isVague(english)) {
                doubts.otherFigure(figure, rival);
            } else if (!stated && mustBeStated(figure, rival != null) && !isYearOfStatedDate(figure, claimed, nearby)) {
                doubts.missing(figure.text(), unquoted.isEmpty());
            }
        }
    }

    private List<Figure> nearbyFigures(List<Sentence> matches) {
        if (quotes.isEmpty()) {
            return matches.isEmpty() ? List.of() : matches.get(0).figures();
        }
        return Sentence.figuresOf(quotes.get(0).quoted(), quotes.get(0).quote());
    }

    /** A page that says "in June" leaves the year to its own date. */
    private boolean isYearOfStatedDate(Figure figure, List<Figure> claimed, List<Figure> nearby) {
        Figure date = dateOfYear(claimed, claimed.indexOf(figure));
        return date != null
                && cited.stream().anyMatch(text -> text.states(date))
                && IntStream.range(0, nearby.size())
                        .mapToObj(index -> dateOfYear(nearby, index))
                        .noneMatch(other -> other != null && date.isStatedBy(other));
    }

    /** Returns the date that a figure is the year of, if it is one. */
    private static @Nullable Figure dateOfYear(List<Figure> figures, int index) {
        return index > 0 && figures.get(index).isYear() && figures.get(index - 1) instanceof Figure.Date date
                ? date
                : null;
    }

    /** The passage that is shown may be several rows or items, and the claim may have taken the wrong one's figure. */
    private boolean isFromAnotherRow(Figure figure, List<Figure> claimed) {
        return unquoted.isEmpty()
                && quotes.stream()
                        .noneMatch(quote ->
                                quote.standsUnder(figure) || claimed.stream().anyMatch(quote.ownBlock()::states));
    }

    private boolean mustBeStated(Figure figure, boolean hasRival) {
        if (figure instanceof Figure.Quantity quantity) {
            if (quantity.has(Trait.SPELLED) || quantity.has(Trait.IMPLIED)) {
                return !quantity.isVague(english) && (hasRival || quantity.has(Trait.OWN_UNIT));
            }
            return english || (hasRival && !quantity.has(Trait.UNKNOWN_SCALE)) || !quantity.couldBeAWord();
        }
        return english || figure instanceof Figure.Version;
    }

    /** A passage often leaves its subject to the page, so one identifier in the passage vouches for the others. */
    private void lookUpIdentifiers(Sentence sentence) {
        List<Token> identifiers = sentence.tokens().stream()
                .filter(token -> (token.isIdentifier() || (token.isConstant() && !isOnPage(token)))
                        && token.key().length() > 1
                        && !sentence.isInFigure(token))
                .toList();
        boolean vouched = quotes.isEmpty()
                || !unquoted.isEmpty()
                || quotes.stream().anyMatch(quote -> identifiers.stream().anyMatch(quote::isNear));
        for (Token identifier : identifiers) {
            boolean onPage = isOnPage(identifier);
            if (!onPage || (!vouched && quotedBlockHasIdentifiers())) {
                doubts.missing(identifier.text(), onPage);
            }
        }
    }

    /** Names are shortened and varied, so only one of several words, of which the page has none, is doubted. */
    private void lookUpNames(Sentence sentence) {
        if (!english) {
            return;
        }
        for (List<Token> name : sentence.names()) {
            if (name.stream().noneMatch(this::isOnPage)) {
                doubts.missing(name.stream().map(Token::text).collect(joining(" ")), false);
            }
        }
    }

    private boolean isOnPage(Token token) {
        return unquoted.stream().anyMatch(source -> source.vocabulary().has(token))
                || quotes.stream()
                        .anyMatch(quote -> quote.source().vocabulary().has(token)
                                || quote.context().has(token));
    }

    private boolean quotedBlockHasIdentifiers() {
        QuotedPassage quote = quotes.get(0);
        return Sentence.tokensOf(quote.sentences()).stream()
                .anyMatch(token -> token.isIdentifier() && quote.ownBlock().has(token));
    }
}

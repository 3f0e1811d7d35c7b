package dev.webctx.internal.claim;

import dev.webctx.kit.markdown.Block;
import dev.webctx.kit.markdown.Document;
import dev.webctx.kit.markdown.Span;
import dev.webctx.kit.text.BinarySearch;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The kept text of one source as sentences, indexed once so that a claim costs about its own length. Immutable. */
public final class SourceText {
    private static final int MAX_CANDIDATES = 200;
    private static final int MAX_MATCHES = 3;
    private static final int MAX_ROWS_AWAY = 50;
    private static final int LABEL_WEIGHT = 5;
    private static final int MOST_WORDS_OF_ONE_FACT = 9;
    private static final double CAPITALS_OF_ALL_NOUNS = 0.2;

    private final String title;
    private final boolean english;
    private final boolean namesByCapitals;
    private final List<TextBlock> blocks;
    private final List<Sentence> sentences;
    private final List<Sentence> titleSentences;
    private final Vocabulary vocabulary;
    private final Map<String, List<Sentence>> sentencesByStem = new HashMap<>();
    private final Map<String, List<TextBlock>> labelledByStem = new HashMap<>();

    /** Indexes the text. The title's first line is shown to a judge. All of it holds for every passage. */
    public SourceText(String title, List<Document> excerpts) {
        PlainText plain = new PlainText(excerpts, UnaryOperator.identity());
        List<Token> prose = plain.prose();
        List<Token> withinLines =
                prose.stream().filter(word -> word.gap().equals(" ")).toList();
        long capitalized = withinLines.stream().filter(Token::isCapitalized).count();
        this.title = title.lines().findFirst().orElse("");
        english = English.isLanguageOf(prose);
        namesByCapitals = english || capitalized < CAPITALS_OF_ALL_NOUNS * withinLines.size();
        blocks = plain.blocks(english);
        sentences = TextBlock.sentencesOf(blocks);
        titleSentences = sentencesOf(title);
        vocabulary = new Vocabulary(sentences, titleSentences);
        index();
    }

    /** Returns where the sentences start that match a claim best, at most a few. */
    public List<Integer> bestPlacesFor(ClaimText claim) {
        return bestMatches(claim.stems()).stream().map(Sentence::start).toList();
    }

    /** Returns how well a range of the text matches a claim. Only the order of two results has a meaning. */
    public double match(ClaimText claim, Span range) {
        List<Sentence> passage = touching(range);
        Set<String> stems = claim.stems();
        Set<String> found = new HashSet<>();
        double best = 0;
        for (Sentence sentence : passage) {
            found.addAll(sentence.stems());
            best = Math.max(best, similarity(stems, sentence.stems()));
        }
        // The same words often stand in several sections, and the claim says which one it is about.
        Set<String> labels =
                passage.isEmpty() ? Set.of() : passage.get(0).block().labelStems();
        return best
                + similarity(stems, found)
                + LABEL_WEIGHT * labels.stream().filter(stems::contains).count();
    }

    boolean isEnglish() {
        return english;
    }

    /** Returns whether a capital letter marks a name, which it does not in German. */
    boolean namesByCapitals() {
        return namesByCapitals;
    }

    Vocabulary vocabulary() {
        return vocabulary;
    }

    String title() {
        return title;
    }

    /** Returns the sentences that a range of the text touches. */
    List<Sentence> touching(Span range) {
        int first = BinarySearch.countWhile(sentences, sentence -> sentence.end() <= range.start());
        int end = BinarySearch.countWhile(sentences, sentence -> sentence.start() < range.end());
        return sentences.subList(first, Math.max(first, end));
    }

    /** Returns what says whose a block's facts are: the title, its anchor, and its lead-ins. */
    List<Sentence> contextOf(TextBlock block) {
        return Stream.of(titleSentences, sentencesOf(block.fragment()), block.leadIns())
                .flatMap(List::stream)
                .toList();
    }

    /** Returns the words of the title, and of the headings above a block. */
    Vocabulary topicOf(TextBlock block) {
        return new Vocabulary(titleSentences, TextBlock.sentencesOf(block.headings()));
    }

    /** Returns the siblings of a row or a section whose label has a word of a claim. */
    List<TextBlock> siblingsNamedBy(Sentence claim, TextBlock block) {
        return claim.stems().stream()
                .flatMap(stem ->
                        labelledByStem.getOrDefault(stem, List.of()).stream().limit(MAX_CANDIDATES))
                .filter(block::isSiblingOf)
                .distinct()
                .toList();
    }

    /** Returns the other rows of a row's table, as far as they stand near it. */
    Stream<TextBlock> rowsAround(TextBlock row) {
        int first = Math.max(0, row.index() - MAX_ROWS_AWAY);
        int end = Math.min(blocks.size(), row.index() + MAX_ROWS_AWAY);
        return blocks.subList(first, end).stream().filter(other -> other.is(Block.Kind.ROW) && other.isSiblingOf(row));
    }

    /** Returns the few sentences that share the most with some words, best first. */
    List<Sentence> bestMatches(Set<String> stems) {
        return bestMatches(stems, candidates(stems).toList());
    }

    List<Sentence> bestMatches(Set<String> stems, Collection<Sentence> among) {
        return best(stems, among.stream(), Sentence::stems);
    }

    /** As {@link #bestMatches}, but a sentence also has the words of the labels that it stands under. */
    List<Sentence> bestUnderLabels(Set<String> stems) {
        Stream<Sentence> candidates =
                candidates(stems).filter(sentence -> !sentence.block().is(Block.Kind.HEADING));
        return best(stems, candidates, SourceText::stemsUnderLabels);
    }

    /** Returns the one sentence that a claim plainly rests on, by its own words and those above it, if any. */
    Optional<Sentence> basisOf(Sentence claim) {
        Set<String> stems = claim.stems();
        // A long claim may join several sentences, unless it is all but a copy of one.
        double least = stems.size() * (stems.size() <= MOST_WORDS_OF_ONE_FACT ? 0.5 : 0.8);
        return bestUnderLabels(stems).stream()
                .findFirst()
                .filter(best ->
                        stemsUnderLabels(best).stream().filter(stems::contains).count() >= least);
    }

    private static Set<String> stemsUnderLabels(Sentence sentence) {
        Set<String> stems = sentence.block().labelStems();
        stems.addAll(sentence.stems());
        return stems;
    }

    private List<Sentence> best(Set<String> stems, Stream<Sentence> among, Function<Sentence, Set<String>> stemsOf) {
        record Scored(Sentence sentence, double score) {}
        return among.map(sentence -> new Scored(sentence, similarity(stems, stemsOf.apply(sentence))))
                .sorted(Comparator.comparingDouble(Scored::score).reversed())
                .limit(MAX_MATCHES)
                .map(Scored::sentence)
                .toList();
    }

    /**
     * A word that few sentences have counts for more, since it tells better which one a claim is about. Of two texts that
     * have the same words of the claim, the one with fewer other words is the better.
     */
    private double similarity(Set<String> claimed, Set<String> found) {
        double shared = 0;
        for (String stem : claimed.size() < found.size() ? claimed : found) {
            if (claimed.contains(stem) && found.contains(stem)) {
                shared +=
                        Math.log(1 + (sentences.size() + 1.0) / (withStem(stem).size() + 1));
            }
        }
        return shared - 1e-3 * found.size();
    }

    /** Returns the sentences that have the rarest of some words, at most a few hundred. */
    private Stream<Sentence> candidates(Set<String> stems) {
        return stems.stream()
                .map(this::withStem)
                .sorted(Comparator.comparingInt(List::size))
                .flatMap(List::stream)
                .distinct()
                .limit(MAX_CANDIDATES);
    }

    /** A sentence that stands twice under one owner is indexed once. */
    private void index() {
        Set<List<Object>> seen = new HashSet<>();
        for (Sentence sentence : sentences) {
            if (seen.add(List.of(sentence.block().owners(), sentence.text()))) {
                sentence.stems().forEach(stem -> add(sentencesByStem, stem, sentence));
            }
        }
        blocks.stream()
                .filter(TextBlock::hasLabel)
                .forEach(block -> block.label().forEach(word -> add(labelledByStem, word.stem(), block)));
    }

    private static <T> void add(Map<String, List<T>> index, String stem, T value) {
        index.computeIfAbsent(stem, absent -> new ArrayList<>()).add(value);
    }

    private List<Sentence> withStem(String stem) {
        return sentencesByStem.getOrDefault(stem, List.of());
    }

    private List<Sentence> sentencesOf(String line) {
        return TextBlock.sentencesOf(new PlainText(line).blocks(english));
    }
}

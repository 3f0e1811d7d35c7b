package dev.webctx.internal.claim;

import static java.util.Comparator.comparingInt;

import dev.webctx.kit.markdown.Block;
import dev.webctx.kit.markdown.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Text of a source that bears on a claim, for a judge to read.
 *
 * @param headings those that it stands under, outermost first
 */
public record Extract(String title, List<String> headings, String text) {
    private static final int MAX_LENGTH = 3_000;

    /**
     * Gathers what a judge must read of one source, in the order of the page. A false claim may quote one place and be
     * refuted by another, so that is the text around the quote and around the sentences that match the claim best,
     * wherever those stand: by their own words, and with those of their headings, which find the section that the claim
     * names. The quoted sentences may be none.
     */
    static List<Extract> allOf(ClaimText claim, SourceText source, Collection<Sentence> quoted) {
        List<Sentence> sentences = new ArrayList<>(quoted);
        for (Sentence sentence : claim.sentences()) {
            sentences.addAll(source.bestUnderLabels(sentence.stems()));
            sentences.addAll(source.bestMatches(sentence.stems()));
        }
        // A claim in another language matches no sentence.
        if (sentences.isEmpty()) {
            sentences.addAll(source.touching(new Span(0, MAX_LENGTH)));
        }
        Map<TextBlock, String> texts = new TreeMap<>(comparingInt(TextBlock::index));
        for (Sentence sentence : sentences) {
            if (texts.values().stream().mapToInt(String::length).sum() < MAX_LENGTH || quoted.contains(sentence)) {
                Stream<Sentence> leadIns = sentence.block().leadIns().stream()
                        .filter(leadIn -> !leadIn.block().is(Block.Kind.HEADING));
                Stream.concat(Stream.of(sentence), leadIns)
                        .forEach(shown -> texts.computeIfAbsent(shown.block(), block -> block.textAround(shown)));
            }
        }
        return byHeadings(source.title(), texts);
    }

    private static List<Extract> byHeadings(String title, Map<TextBlock, String> texts) {
        Map<List<String>, String> joined = new LinkedHashMap<>();
        int last = -1;
        for (Map.Entry<TextBlock, String> text : texts.entrySet()) {
            List<String> headings = new ArrayList<>();
            text.getKey().headings().forEach(heading -> headings.add(0, heading.text()));
            String gap = text.getKey().index() == last + 1 ? "\n" : "\n[…]\n";
            joined.merge(headings, text.getValue(), (before, next) -> before + gap + next);
            last = text.getKey().index();
        }
        return joined.entrySet().stream()
                .map(section -> new Extract(title, section.getKey(), section.getValue()))
                .toList();
    }
}

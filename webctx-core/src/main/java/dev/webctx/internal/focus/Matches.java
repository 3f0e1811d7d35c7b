package dev.webctx.internal.focus;

import dev.webctx.kit.markdown.Block;
import dev.webctx.kit.markdown.Passage;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Picks what answers a focus, and stops: the passages that match nearly as well as the best, each with what it needs to
 * be understood. Lengths are in characters without link targets, most of which a reply leaves out.
 */
final class Matches {
    /** A page up to this length, with its link targets, is given whole. */
    static final int SHORT_PAGE = 4_000;

    /** A longer one is given up to about this length, unless the reader names a size. */
    private static final int USUAL_LENGTH = 2_600;

    private static final int USUAL_WORDS = 7;
    private static final int LENGTH_PER_WORD = 350;
    private static final int SHORT_SECTION = 1_500;
    private static final int LEAD_IN = 200;
    private static final int SHARED_LETTERS = 4;

    /** How much of a page's start says what it is about, where nothing matches. */
    private static final int OPENING = 600;

    // Shares of the best passage's score: the least that counts as a match, and what is kept past the usual length.
    private static final double WEAKEST = 0.35;
    private static final double AS_GOOD = 0.85;

    private final SplitPage passages;
    private final BitSet taken;
    private final List<Integer> matches = new ArrayList<>();
    private final List<Integer> context = new ArrayList<>();
    private int length;

    private Matches(SplitPage passages, BitSet skipped) {
        this.passages = passages;
        this.taken = (BitSet) skipped.clone();
    }

    /** Returns the best match with the passages around it, then the other matches, and then those around them. Some come twice. */
    static List<Integer> of(
            SplitPage passages, PassageQuery query, double[] scores, List<Integer> bestFirst, BitSet skipped) {
        Matches picked = new Matches(passages, skipped);
        List<String> stems = FocusWords.stems(query.focus());
        if (bestFirst.isEmpty() || FocusWords.allAbsent(query.focus(), passages)) {
            picked.addOpening(stems, bestFirst);
            return picked.matches;
        }

        // A long focus asks for several things.
        int usual = USUAL_LENGTH + LENGTH_PER_WORD * Math.max(0, stems.size() - USUAL_WORDS);
        int room = query.maxTokens() == PassageQuery.ANY_SIZE ? usual : Integer.MAX_VALUE;
        picked.add(bestFirst.get(0), picked.matches);
        picked.addContext(bestFirst.get(0), room);
        picked.matches.addAll(picked.context);
        picked.cover(stems, bestFirst, room);
        double best = scores[bestFirst.get(0)];
        double weakest = best * WEAKEST * USUAL_WORDS / Math.max(USUAL_WORDS, stems.size());
        for (int index : bestFirst) {
            boolean fits = picked.length + picked.lengthOf(index) <= room;
            boolean asGood = scores[index] >= AS_GOOD * best && picked.length <= room;
            if (scores[index] < weakest || !(fits || asGood || picked.taken.get(index))) {
                break;
            }
            picked.add(index, picked.matches);
            picked.addContext(index, room);
        }
        picked.matches.addAll(picked.context);
        return picked.matches;
    }

    /** Adds the best passage for each word that those so far lack, however poorly it matches the rest of the focus. */
    private void cover(List<String> stems, List<Integer> bestFirst, int room) {
        List<String> lacking = new ArrayList<>(stems);
        lacking.removeAll(passages.lacking(stems));
        for (int i = 0; i < bestFirst.size() && !lacking.isEmpty(); i++) {
            int index = bestFirst.get(i);
            Passage passage = passages.get(index);
            String text = passage.markdown() + String.join(" ", passage.block().headings());
            if (Ngrams.removeFound(lacking, text) && length + lengthOf(index) <= room) {
                add(index, matches);
            }
        }
    }

    /** A passage with the first letters of a word may have it in another spelling. */
    private void addOpening(List<String> stems, List<Integer> bestFirst) {
        for (int best : bestFirst.subList(0, Math.min(1, bestFirst.size()))) {
            String text = Ngrams.folded(passages.get(best).markdown());
            if (stems.stream()
                    .anyMatch(stem -> text.contains(stem.substring(0, Math.min(SHARED_LETTERS, stem.length()))))) {
                add(best, matches);
            }
        }
        for (int index = 0; index < passages.size() && length < OPENING; index++) {
            add(index, matches);
        }
    }

    /** A short section comes whole. Of a long one come the term that it explains, and a lead-in with what it leads to. */
    private void addContext(int index, int room) {
        int from = passages.sectionStart(index);
        int to = passages.sectionEnd(index);
        int sectionLength = 0;
        for (int other = from; other < to && sectionLength <= SHORT_SECTION; other++) {
            sectionLength += lengthOf(other);
        }
        if (sectionLength <= SHORT_SECTION && length + sectionLength - lengthOf(index) <= room) {
            IntStream.range(from, to).forEach(other -> add(other, context));
            return;
        }
        if (passages.termOf(index) >= 0) {
            add(passages.termOf(index), context);
        }
        if (index > from && leadsIn(index - 1) && passages.get(index).block().kind() != Block.Kind.PARAGRAPH) {
            add(index - 1, context);
        }
        if (index + 1 < to && leadsIn(index)) {
            add(index + 1, context);
        }
    }

    private boolean leadsIn(int index) {
        Passage passage = passages.get(index);
        return passage.block().kind() == Block.Kind.PARAGRAPH
                && (lengthOf(index) <= LEAD_IN || passage.markdown().endsWith(":"));
    }

    private void add(int index, List<Integer> list) {
        if (!taken.get(index) && passages.isContent(index)) {
            taken.set(index);
            list.add(index);
            length += lengthOf(index);
        }
    }

    private int lengthOf(int index) {
        return LinkTargetRemover.remove(passages.get(index).markdown(), (text, target) -> true)
                .length();
    }
}

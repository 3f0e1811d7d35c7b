package dev.webctx.internal.focus;

import dev.webctx.api.Anchor;
import dev.webctx.api.Page;
import dev.webctx.kit.markdown.Block;
import dev.webctx.kit.markdown.Document;
import dev.webctx.kit.markdown.Passage;
import dev.webctx.kit.text.BinarySearch;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A page as passages, any choice of which can be written as well-formed markdown. Not thread-safe. */
public final class SplitPage {
    public static final String GAP = "[…]";
    public static final int LARGEST_BLOCK = 4_000;

    private final Document document;
    private final List<Passage> all;

    /** For each passage, the index of the heading that it stands under, or -1. */
    private final int[] headings;

    private final BitSet sectionStarts = new BitSet();
    private final BitSet terms = new BitSet();
    private final boolean unlinksRepeats;
    // One read asks several times what the page lacks.
    private List<String> lastStems = List.of();
    private List<String> lastLacking = List.of();

    /**
     * Splits the page, keeping blocks whole up to a size.
     *
     * @param unlinksRepeats whether, as in a tool's replies, a link to this page or to a target that came before is plain text
     */
    public SplitPage(Document document, int blockSize, boolean unlinksRepeats) {
        this.document = document;
        this.unlinksRepeats = unlinksRepeats;
        all = document.passages(Math.min(blockSize, LARGEST_BLOCK));
        headings = new int[all.size()];
        Map<Block, Integer> indexes = new HashMap<>();
        for (int i = 0; i < headings.length; i++) {
            Passage passage = all.get(i);
            headings[i] = passage.block().heading().map(indexes::get).orElse(-1);
            if (passage.isHeading()) {
                indexes.put(passage.block(), i);
            }
        }
        int start = 0;
        for (List<Passage> section : document.sections(all)) {
            sectionStarts.set(start);
            int leading = (int) section.stream().takeWhile(Passage::isHeading).count();
            terms.set(
                    start + leading,
                    leading < section.size() && section.get(leading).isTerm());
            start += section.size();
        }
        sectionStarts.set(start);
    }

    public boolean hasSection(String fragment) {
        return document.section(fragment).isPresent();
    }

    /** Returns the passages that a fragment stands for; none if the page has no such anchor. */
    public BitSet section(String fragment) {
        BitSet passages = new BitSet();
        document.section(fragment)
                .ifPresent(span -> passages.set(
                        indexAt(span.start()), BinarySearch.countWhile(all, passage -> passage.start() < span.end())));
        return passages;
    }

    /** Returns the index of the heading that a passage stands under, or -1. */
    int headingOf(int index) {
        return headings[index];
    }

    int sectionStart(int index) {
        return sectionStarts.previousSetBit(index);
    }

    /** Returns the index of the term or signature that begins the entry in which a passage stands, or -1. */
    int termOf(int index) {
        int first = sectionStart(index);
        while (first < index && all.get(first).isHeading()) {
            first++;
        }
        return terms.get(first) ? first : -1;
    }

    int sectionEnd(int index) {
        return sectionStarts.nextSetBit(index + 1);
    }

    /** Returns those of some {@linkplain Ngrams#folded folded} stems that stand neither in the markdown nor in the title. */
    List<String> lacking(List<String> stems) {
        if (!stems.equals(lastStems)) {
            lastLacking = new ArrayList<>(stems);
            Ngrams.removeFound(lastLacking, page().title());
            Ngrams.removeFound(lastLacking, document.markdown());
            lastStems = stems;
        }
        return lastLacking;
    }

    /** Returns the index of the first passage that ends after a place in the markdown, or their number. */
    public int indexAt(int offset) {
        return BinarySearch.countWhile(all, passage -> passage.end() <= offset);
    }

    /** Returns the chosen passages as the reader gets them. */
    public String render(BitSet chosen) {
        String markdown = cutTo(chosen).markdown();
        return unlinksRepeats ? new RepeatedLinks(page().finalUrl()).removeFrom(markdown) : markdown;
    }

    /** Returns a function that tells about what each further piece of text adds to {@link #render}. */
    UnaryOperator<String> newEstimator() {
        return unlinksRepeats ? new RepeatedLinks(page().finalUrl())::estimate : UnaryOperator.identity();
    }

    public Page page() {
        return document.page();
    }

    public Document document() {
        return document;
    }

    public int size() {
        return all.size();
    }

    public Passage get(int index) {
        return all.get(index);
    }

    /** Returns the passages that lie wholly within some that were chosen from another split of the same page. */
    public BitSet within(SplitPage other, BitSet chosen) {
        BitSet within = new BitSet();
        for (int from = chosen.nextSetBit(0); from >= 0; from = chosen.nextSetBit(chosen.nextClearBit(from))) {
            int start = other.get(from).start();
            int first = BinarySearch.countWhile(all, passage -> passage.start() < start);
            int end = other.get(chosen.nextClearBit(from) - 1).end();
            within.set(first, Math.max(first, indexAt(end)));
        }
        return within;
    }

    public boolean isWhole(BitSet chosen) {
        return chosen.cardinality() == all.size();
    }

    /** Returns the passages without those headings that only stand above others. */
    public BitSet withoutHeadings(BitSet chosen) {
        BitSet content = new BitSet();
        chosen.stream().filter(this::isContent).forEach(content::set);
        return content;
    }

    /** Returns the passages with all the headings that they stand under. */
    public BitSet withHeadings(BitSet chosen) {
        BitSet headed = new BitSet();
        chosen.stream()
                .flatMap(index -> IntStream.iterate(index, above -> above >= 0, this::headingOf))
                .forEach(headed::set);
        return headed;
    }

    /** A heading counts as content only if nothing stands under it. */
    boolean isContent(int index) {
        return index + 1 == all.size() || headings[index + 1] != index;
    }

    /** Returns each run of neighbouring chosen passages. */
    public List<Document> excerpts(BitSet chosen) {
        if (isWhole(chosen)) {
            return List.of(document);
        }
        List<Document> excerpts = new ArrayList<>();
        int from = chosen.nextSetBit(0);
        while (from >= 0) {
            int to = chosen.nextClearBit(from);
            excerpts.add(document.excerpt(all.subList(from, to)));
            from = chosen.nextSetBit(to);
        }
        return excerpts;
    }

    /** Returns the page with only the chosen passages, in their order, and with the gaps marked. */
    public Page cutTo(BitSet chosen) {
        if (isWhole(chosen)) {
            return page();
        }
        StringBuilder markdown = new StringBuilder();
        List<Anchor> anchors = new ArrayList<>();
        for (Document excerpt : excerpts(chosen)) {
            if (!markdown.isEmpty() || !chosen.get(0)) {
                markdown.append(markdown.isEmpty() ? "" : "\n\n").append(GAP).append("\n\n");
            }
            excerpt.page()
                    .anchors()
                    .forEach(anchor -> anchors.add(new Anchor(markdown.length() + anchor.offset(), anchor.fragment())));
            markdown.append(excerpt.markdown());
        }
        if (!chosen.isEmpty() && !chosen.get(all.size() - 1)) {
            markdown.append("\n\n").append(GAP);
        }
        return page().toBuilder()
                .markdown(markdown.toString())
                .anchors(anchors)
                .truncated(true)
                .build();
    }
}

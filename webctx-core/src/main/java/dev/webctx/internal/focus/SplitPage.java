package dev.webctx.internal.focus;

import dev.webctx.api.Anchor;
import dev.webctx.api.Page;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A page as passages, any choice of which can be written as well-formed markdown. Immutable. */
public final class SplitPage {
    static final String GAP = "[…]";
    private static final int LARGEST_BLOCK = 4_000;

    private final Page page;
    private final List<Passage> all;
    private final boolean unlinksRepeats;

    private SplitPage(Page page, int blockSize, boolean unlinksRepeats) {
        this.page = page;
        this.unlinksRepeats = unlinksRepeats;
        all = PassageSplitter.split(page.markdown(), Math.min(blockSize, LARGEST_BLOCK));
    }

    /** Splits the page, keeping blocks whole up to a size. */
    public static SplitPage of(Page page, int blockSize) {
        return new SplitPage(page, blockSize, false);
    }

    /** The same, for a tool's replies: there a link to this page, or to a target that came before, is plain text. */
    public static SplitPage forReplies(Page page, int blockSize) {
        return new SplitPage(page, blockSize, true);
    }

    public boolean hasSection(String fragment) {
        return Section.find(this, fragment) != null;
    }

    /** Returns the chosen passages as the reader gets them. */
    public String render(BitSet chosen) {
        String markdown = cutTo(chosen).markdown();
        return unlinksRepeats ? new RepeatedLinks(page.finalUrl()).removeFrom(markdown) : markdown;
    }

    /** Returns a function that tells about what each further piece of text adds to {@link #render}. */
    UnaryOperator<String> newEstimator() {
        return unlinksRepeats ? new RepeatedLinks(page.finalUrl())::estimate : UnaryOperator.identity();
    }

    public Page page() {
        return page;
    }

    public int size() {
        return all.size();
    }

    public Passage get(int index) {
        return all.get(index);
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
                .flatMap(index -> IntStream.iterate(
                        index, above -> above >= 0, below -> all.get(below).heading()))
                .forEach(headed::set);
        return headed;
    }

    /** A heading counts as content only if nothing stands under it. */
    boolean isContent(int index) {
        return index + 1 == all.size() || all.get(index + 1).heading() != index;
    }

    /** Returns each run of neighbouring chosen passages. */
    public List<Excerpt> excerpts(BitSet chosen) {
        if (isWhole(chosen)) {
            return List.of(new Excerpt(page.markdown(), page.anchors()));
        }
        List<Excerpt> excerpts = new ArrayList<>();
        int from = chosen.nextSetBit(0);
        while (from >= 0) {
            int to = chosen.nextClearBit(from);
            excerpts.add(ExcerptWriter.write(page, all.subList(from, to)));
            from = chosen.nextSetBit(to);
        }
        return excerpts;
    }

    /** Returns the page with only the chosen passages, in their order, and with the gaps marked. */
    public Page cutTo(BitSet chosen) {
        if (isWhole(chosen)) {
            return page;
        }
        StringBuilder markdown = new StringBuilder();
        List<Anchor> anchors = new ArrayList<>();
        for (Excerpt excerpt : excerpts(chosen)) {
            if (!markdown.isEmpty() || !chosen.get(0)) {
                markdown.append(markdown.isEmpty() ? "" : "\n\n").append(GAP).append("\n\n");
            }
            excerpt.anchors()
                    .forEach(anchor -> anchors.add(new Anchor(markdown.length() + anchor.offset(), anchor.fragment())));
            markdown.append(excerpt.markdown());
        }
        if (!chosen.isEmpty() && !chosen.get(all.size() - 1)) {
            markdown.append("\n\n").append(GAP);
        }
        return page.toBuilder()
                .markdown(markdown.toString())
                .anchors(anchors)
                .truncated(true)
                .build();
    }

    /** Returns the index of the first passage that ends after a place in the markdown, or their number. */
    int indexAt(int offset) {
        return BinarySearch.countWhile(all, passage -> passage.end() <= offset);
    }
}

package dev.webctx.html.internal.extract.model;

import dev.webctx.html.internal.extract.block.BlockGroups;
import dev.webctx.html.internal.extract.block.BlockLayout;
import dev.webctx.html.internal.extract.block.ContentBlock;
import dev.webctx.html.internal.extract.block.PrefixSums;
import dev.webctx.html.internal.tree.NodeKind;
import dev.webctx.html.internal.tree.PageNode;
import dev.webctx.html.internal.tree.Region;
import dev.webctx.kit.text.Words;
import java.util.Arrays;

/**
 * Describes each block of one page to the trees. Nothing here looks at the host, the URL or what the words mean, so
 * that the model carries over to other sites and languages. Any change calls for training it again.
 */
final class BlockFeatures {
    static final int COUNT = 126;

    /** Distances stop growing here, so that the trees cannot tell late text from the middle of a long document. */
    private static final int MAX_BLOCKS_AWAY = 60;

    private static final int MAX_WORDS_AWAY = 400;

    private static final int CONTAINERS = 4;
    private static final int NEIGHBOURHOOD = 5;
    private static final int WIDE_NEIGHBOURHOOD = 20;
    private static final int DESCRIPTION_START = 24;
    /** The marks that the model was trained with. */
    private static final String SENTENCE_ENDS = ".!?。！？।؟\"”»";

    private static final Region[] REGIONS = {
        Region.NAVIGATION, Region.ASIDE, Region.HEADER, Region.FOOTER, Region.DIALOG, Region.MAIN, Region.ARTICLE,
        Region.FORM, Region.CONTROL, Region.COLLAPSED, Region.DECORATION, Region.FIGURE, Region.QUOTE, Region.LIST
    };

    private final BlockLayout layout;
    private final float[] zoneScores;
    private final PrefixSums scores;
    private final PrefixSums scoredWords;
    /** Prose, weighted by the probability that the term regression gives its block. */
    private final PrefixSums likelyProse;

    private final PrefixSums mainWords;
    private final PrefixSums repeated;
    private final PrefixSums prices;
    private final int described;
    // The section that each block lies in: from a heading to the next.
    private final int[] sectionStarts;
    private final int[] sectionEnds;

    private final PageNode core;
    private final PageNode wideCore;
    private final float[] pathWords;
    private final float[] pathLinkWords;
    private final float[] pathProse;
    private final float[] pathBlocks;
    private final float[] textUses;

    private final float[] row = new float[COUNT];
    private int filled;

    BlockFeatures(BlockLayout layout, float[] zoneScores) {
        int size = layout.size();
        this.layout = layout;
        this.zoneScores = zoneScores;
        this.scores = new PrefixSums(size, this::score);
        this.scoredWords =
                new PrefixSums(size, block -> score(block) * layout.block(block).words());
        this.likelyProse = new PrefixSums(size, block -> {
            int prose = layout.block(block).prose();
            return prose == 0 ? 0 : prose * BoostedTrees.logistic(score(block));
        });
        this.mainWords = layout.totals(block -> block.element().isIn(Region.MAIN) ? block.words() : 0);
        this.sectionStarts = new int[size];
        this.sectionEnds = new int[size];
        findSections();
        this.core = layout.lowestHolding(likelyProse, 0.6);
        this.wideCore = layout.lowestHolding(likelyProse, 0.85);
        PrefixSums ones = new PrefixSums(size, block -> 1);
        BlockGroups paths = layout.byPath();
        this.pathWords = paths.sums(layout.words());
        this.pathLinkWords = paths.sums(layout.linkWords());
        this.pathProse = paths.sums(likelyProse);
        this.pathBlocks = paths.sums(ones);
        BlockGroups texts = layout.byText();
        this.textUses = texts.sums(ones);

        this.repeated = new PrefixSums(
                size, block -> texts.rank(block) > 0 ? layout.block(block).words() : 0);
        this.prices = layout.totals(block -> block.hasPrice(layout.tree()) ? 1 : 0);

        this.described = findDescribed();
    }

    private void findSections() {
        int start = 0;
        for (int end = 1; end <= layout.size(); end++) {
            if (end == layout.size() || layout.block(end).isHeading()) {
                Arrays.fill(sectionStarts, start, end, start);
                Arrays.fill(sectionEnds, start, end, end);
                start = end;
            }
        }
    }

    /** Returns the first block that starts as the page's declared description does, or -1. */
    private int findDescribed() {
        String description = layout.tree().metadata().first("description", "og:description");
        for (int index = 0; index < layout.size() && description.length() >= DESCRIPTION_START; index++) {
            if (layout.block(index).first().text().stripLeading().regionMatches(0, description, 0, DESCRIPTION_START)) {
                return index;
            }
        }
        return -1;
    }

    /** Returns the block's features, in an array that the next call overwrites. */
    float[] of(int index) {
        ContentBlock block = layout.block(index);
        filled = 0;
        addTermScores(index);
        addText(block, index);
        addMarkup(block);
        addPath(index);
        addContainers(block, index);
        addNeighbours(index);
        addPosition(block, index);
        addSection(index);
        addPage();
        addHints(block, index);
        if (filled != COUNT) {
            throw new IllegalStateException("There are " + filled + " features, not " + COUNT);
        }
        return row;
    }

    private void addTermScores(int index) {
        add(score(index));
        add(score(index) - ratio(scoredWords.all(), layout.words().all()));
        for (int zone = 0; zone < TermInputs.ZONES; zone++) {
            add(zoneScores[index * TermInputs.ZONES + zone]);
        }
    }

    private void addText(ContentBlock block, int index) {
        add(block.words());
        add(ratio(block.words(), layout.words().all()));
        add(ratio(block.linkWords(), block.words()));
        add(ratio(block.emphasisWords(), block.words()));
        add(ratio(block.codeWords(), block.words()));
        add(ratio(block.end() - block.start(), block.words()));
        add(block.links());
        add(textUses[index]);
        add(layout.byText().rank(index));
        char last = lastCharacter(block);
        add(SENTENCE_ENDS.indexOf(last) >= 0 ? 2 : last == ':' || last == '：' ? 1 : last == '…' ? -1 : 0);
        add(Character.isDigit(last));
    }

    private void addMarkup(ContentBlock block) {
        add(block.is(NodeKind.HEADING) ? block.line().level() : 7);
        add(block.is(NodeKind.ROW) ? 1 : block.is(NodeKind.CODE_BLOCK) ? 2 : 0);
        add(block.line().info().tag().equals("p"));
        add(block.element().info().classes().isEmpty());
        add(block.element().depth() - core.depth());
        for (Region region : REGIONS) {
            add(block.element().isIn(region));
        }
    }

    private void addPath(int index) {
        add(ratio(pathWords[index], layout.words().all()));
        add(ratio(pathProse[index], likelyProse.all()));
        add(ratio(pathLinkWords[index], pathWords[index]));
        add(ratio(pathWords[index], pathBlocks[index]));
        add(pathBlocks[index]);
    }

    private void addContainers(ContentBlock block, int index) {
        PageNode container = layout.container(block);
        for (int level = 0; level < CONTAINERS; level++) {
            int from = layout.from(container);
            int to = layout.to(container);
            double words = layout.words().between(from, to);
            add(ratio(likelyProse.between(from, to), likelyProse.all()));
            add(ratio(words, layout.words().all()));
            add(ratio(layout.linkWords().between(from, to), words));
            add(ratio(words, to - from));
            add(ratio(scoredWords.between(from, to), words));
            add(ratio(container.end() - container.index(), words));
            add(to - from);
            add(layout.repeats(container));
            add(Math.min(index - from, NEIGHBOURHOOD));
            add(Math.min(likelyProse.between(index + 1, to), MAX_WORDS_AWAY));
            container = layout.enclosing(container);
        }
    }

    private void addNeighbours(int index) {
        addRun(index - 1, index);
        addRun(index + 1, index + 2);
        addRun(index - NEIGHBOURHOOD, index);
        addRun(index + 1, index + 1 + NEIGHBOURHOOD);
        add(likelyProse.between(index - WIDE_NEIGHBOURHOOD, index));
        add(likelyProse.between(index + 1, index + 1 + WIDE_NEIGHBOURHOOD));
    }

    private void addRun(int from, int to) {
        add(likelyProse.between(from, to));
        add(ratio(layout.linkWords().between(from, to), layout.words().between(from, to)));
        add(scores.between(from, to));
    }

    private void addPosition(ContentBlock block, int index) {
        add(Math.min(index, MAX_BLOCKS_AWAY));
        add(Math.min(layout.size() - index, MAX_BLOCKS_AWAY));
        add(Math.min(likelyProse.between(0, index), MAX_WORDS_AWAY));
        add(Math.min(likelyProse.between(index + 1, layout.size()), MAX_WORDS_AWAY));
        add(distance(index, core));
        add(distance(index, wideCore));
        int title = layout.title();
        PageNode shared = title < 0 ? layout.tree().root() : sharedWith(title, block);
        add(title < 0 ? Short.MAX_VALUE : Math.min(index - title, MAX_BLOCKS_AWAY));
        add(title < 0 ? -1 : layout.block(title).element().depth() - shared.depth());
        add(block.element().depth() - shared.depth());
        add(ratio(shared.words(), layout.words().all()));
        add(title < 0 || title > index ? -1 : Math.min(layout.prose().between(title, index), MAX_WORDS_AWAY));
    }

    private void addSection(int index) {
        int from = sectionStarts[index];
        int to = sectionEnds[index];
        ContentBlock heading = layout.block(from);
        add(heading.is(NodeKind.HEADING) ? heading.line().level() : 7);
        add(score(from));
        add(Math.min(index - from, MAX_BLOCKS_AWAY));
        add(likelyProse.between(from, to));
        add(ratio(layout.linkWords().between(from, to), layout.words().between(from, to)));
        add(sharedWith(from, layout.block(index)).depth() - heading.line().depth());
    }

    private void addHints(ContentBlock block, int index) {
        PageNode container = layout.container(block);
        add(described < 0 ? Short.MAX_VALUE : Math.min(index - described, MAX_BLOCKS_AWAY));
        add(
                described < 0
                        ? -1
                        : ratio(
                                sharedWith(described, block).words(),
                                layout.words().all()));
        add(ratio(layout.sum(prices, container), layout.count(container)));
        add(ratio(layout.sum(prices, layout.enclosing(container)), layout.count(layout.enclosing(container))));
        add(ratio(prices.all(), layout.size()));
        add(container.images());
        add(ratio(layout.enclosing(container).images(), layout.count(layout.enclosing(container))));
        add(ratio(repeated.between(layout.from(container), layout.to(container)), container.words()));
    }

    private void addPage() {
        add(layout.words().all());
        add(likelyProse.all());
        add(ratio(likelyProse.all(), layout.words().all()));
        add(ratio(layout.linkWords().all(), layout.words().all()));
        add(ratio(mainWords.all(), layout.words().all()));
        add(ratio(core.words(), layout.words().all()));
        add(ratio(scoredWords.all(), layout.words().all()));
    }

    private PageNode sharedWith(int other, ContentBlock block) {
        return block.element().commonAncestor(layout.block(other).element());
    }

    /** Returns how many blocks before (negative) or after the container this one is, or zero inside it. */
    private int distance(int index, PageNode container) {
        return index < layout.from(container)
                ? index - layout.from(container)
                : Math.max(0, index + 1 - layout.to(container));
    }

    private char lastCharacter(ContentBlock block) {
        for (int at = block.end() - 1; at >= block.last().index(); at--) {
            PageNode node = layout.tree().node(at);
            String text = node.kind() == NodeKind.TEXT ? node.text() : "";
            for (int i = text.length() - 1; i >= 0; i--) {
                if (!Words.isSpace(text.charAt(i))) {
                    return text.startsWith("...", i - 2) ? '…' : text.charAt(i);
                }
            }
        }
        return ' ';
    }

    private float score(int block) {
        int at = block * TermInputs.ZONES;
        return zoneScores[at + TermInputs.OWN] + zoneScores[at + TermInputs.NEAR] + zoneScores[at + TermInputs.FAR];
    }

    private static double ratio(double part, double whole) {
        return whole > 0 ? part / whole : 0;
    }

    private void add(boolean flag) {
        add(flag ? 1 : 0);
    }

    private void add(double value) {
        row[filled++] = (float) value;
    }
}

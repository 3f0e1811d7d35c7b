package dev.webctx.html.internal.extract;

import dev.webctx.html.internal.extract.block.BlockLayout;
import dev.webctx.html.internal.extract.block.ContentBlock;
import dev.webctx.html.internal.extract.block.PrefixSums;
import dev.webctx.html.internal.tree.NodeKind;
import dev.webctx.html.internal.tree.PageNode;
import dev.webctx.html.internal.tree.Region;
import java.util.BitSet;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the whole content container of documentation, of a short page and of a page that is only an index, and every
 * paragraph in the container of a long text.
 */
final class ContainerRule {
    private static final int FEW_WORDS = 60;
    private static final int SHORT_PAGE_WORDS = 200;
    private static final int LONG_TEXT_WORDS = 1000;
    private static final int MIN_PARAGRAPH_WORDS = 20;
    private static final int TECHNICAL_BLOCKS = 3;
    private static final double ALL_BUT_A_LINE = 0.995;
    private static final double NEARLY_ALL = 0.9;
    private static final double THREE_QUARTERS = 0.75;
    private static final double MOST = 0.6;

    private final KeptBlocks kept;
    private final BlockLayout layout;
    private final BoilerplateFilter boilerplate;
    private final PrefixSums keptWords;

    ContainerRule(KeptBlocks kept, BoilerplateFilter boilerplate) {
        this.kept = kept;
        this.layout = kept.layout;
        this.boilerplate = boilerplate;
        this.keptWords = kept.words();
    }

    void keepDocumentation() {
        PageNode landmark = landmark();
        if (landmark == null) {
            keep(layout.tree().root());
        } else {
            keep(landmark);
            keepSideNotes(landmark);
        }
    }

    void keepIfClear() {
        PageNode landmark = landmark();
        PageNode holder = layout.lowestHolding(keptWords, NEARLY_ALL);
        if (landmark != null && isShortOrIndex(landmark)) {
            keep(landmark);
        } else if (isMostlyKept(holder) && isTechnical(holder)) {
            keep(withOtherSections(holder));
        } else if (isMostlyKept(holder) && keptWords.all() >= LONG_TEXT_WORDS) {
            keep(holder, this::isParagraph);
        }
    }

    private boolean isShortOrIndex(PageNode landmark) {
        boolean index = keptWords.all() < FEW_WORDS && layout.sum(layout.prose(), landmark) < FEW_WORDS;
        return index
                || (landmark.words() <= SHORT_PAGE_WORDS && layout.sum(keptWords, landmark) >= MOST * landmark.words());
    }

    private boolean isMostlyKept(PageNode container) {
        return layout.sum(keptWords, container) >= MOST * container.words();
    }

    /** One section of a reference page, such as a long table, can hold nearly all of its words. */
    private PageNode withOtherSections(PageNode holder) {
        PageNode whole = layout.lowestHolding(kept.prose(), ALL_BUT_A_LINE);
        PageNode container = holder;
        while (container.depth() > whole.depth()) {
            PageNode outer = layout.enclosing(container);
            if (layout.sum(keptWords, outer) < THREE_QUARTERS * outer.words()) {
                break;
            }
            container = outer;
        }
        return container;
    }

    private boolean isParagraph(int index) {
        ContentBlock block = layout.block(index);
        return block.isText()
                && block.words() >= MIN_PARAGRAPH_WORDS
                && !block.element().isIn(Region.FIGURE)
                && !kept.repeatsEarlierText(index);
    }

    private boolean isTechnical(PageNode holder) {
        PrefixSums code = layout.totals(
                block -> block.is(NodeKind.SIGNATURE) ? TECHNICAL_BLOCKS : Math.min(1, block.codeWords()));
        return layout.sum(code, holder) >= TECHNICAL_BLOCKS;
    }

    /** Returns the innermost main or article element that holds the content. */
    private @Nullable PageNode landmark() {
        PageNode found = null;
        for (int at = 0; at < layout.tree().size(); at++) {
            PageNode node = layout.tree().node(at);
            if ((starts(node, Region.MAIN) || starts(node, Region.ARTICLE)) && holdsContent(node, found)) {
                found = node;
            }
        }
        return found;
    }

    private static boolean starts(PageNode node, Region region) {
        return node.isIn(region) && !node.parentOrSelf().isIn(region) && node.words() > 0;
    }

    private boolean holdsContent(PageNode landmark, @Nullable PageNode outer) {
        if (outer != null) {
            return outer.contains(landmark)
                    && layout.sum(keptWords, landmark) > NEARLY_ALL * layout.sum(keptWords, outer);
        }
        return 2 * layout.sum(keptWords, landmark) >= keptWords.all()
                || (landmark.isIn(Region.MAIN) && keptWords.all() < FEW_WORDS);
    }

    /** Within a manual's text, an aside that is not mostly links is the author's own. */
    private void keepSideNotes(PageNode container) {
        for (int index = layout.from(container); index < layout.to(container); index++) {
            PageNode aside = layout.block(index).element();
            while (aside.parentOrSelf().isIn(Region.ASIDE) && aside.depth() > container.depth()) {
                aside = aside.parentOrSelf();
            }
            if (starts(aside, Region.ASIDE) && layout.sum(layout.prose(), aside) > aside.linkWords()) {
                kept.forceAdd(index);
            }
        }
    }

    private void keep(PageNode container) {
        keep(container, block -> true);
    }

    /** Adds the wanted blocks of the container that are not in boilerplate. */
    private void keep(PageNode container, IntPredicate wanted) {
        BitSet unwanted = new BitSet();
        layout.forEachOutermost(
                container,
                node -> !node.equals(container) && boilerplate.matches(node),
                node -> unwanted.set(layout.from(node), layout.to(node)));
        for (int block = layout.from(container); block < layout.to(container); block++) {
            if (!kept.has(block) && !unwanted.get(block) && wanted.test(block)) {
                kept.add(block);
            }
        }
    }
}

package dev.webctx.html.internal.extract;

import dev.webctx.html.internal.extract.block.BlockLayout;
import dev.webctx.html.internal.extract.block.PrefixSums;
import dev.webctx.html.internal.tree.NodeKind;
import dev.webctx.html.internal.tree.PageNode;
import dev.webctx.html.internal.tree.Region;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps the whole content container of documentation, of a short page and of a page that is only an index. */
final class ContainerRule {
    private static final int FEW_WORDS = 60;
    private static final int SHORT_PAGE_WORDS = 200;
    private static final int TECHNICAL_BLOCKS = 3;
    private static final double NEARLY_ALL = 0.9;
    private static final double MOST = 0.6;

    private final KeptBlocks kept;
    private final BlockLayout layout;
    private final BoilerplateFilter boilerplate;
    private final PrefixSums keptWords;

    private ContainerRule(KeptBlocks kept, BoilerplateFilter boilerplate) {
        this.kept = kept;
        this.layout = kept.layout;
        this.boilerplate = boilerplate;
        this.keptWords = kept.words();
    }

    static void keepDocumentation(KeptBlocks kept, BoilerplateFilter boilerplate) {
        ContainerRule rule = new ContainerRule(kept, boilerplate);
        Optional<PageNode> landmark = rule.landmark();
        rule.keep(landmark.orElse(rule.layout.tree().root()));
        landmark.ifPresent(rule::keepSideNotes);
    }

    static void keepIfClear(KeptBlocks kept, BoilerplateFilter boilerplate) {
        ContainerRule rule = new ContainerRule(kept, boilerplate);
        rule.landmark()
                .filter(rule::isShortOrIndex)
                .or(rule::technicalContainer)
                .ifPresent(rule::keep);
    }

    private boolean isShortOrIndex(PageNode landmark) {
        boolean index = keptWords.all() < FEW_WORDS && layout.sum(layout.prose(), landmark) < FEW_WORDS;
        return index
                || (landmark.words() <= SHORT_PAGE_WORDS && layout.sum(keptWords, landmark) >= MOST * landmark.words());
    }

    /** Returns the container of the kept text, if that is most of it and has code in it. */
    private Optional<PageNode> technicalContainer() {
        PageNode holder = layout.lowestHolding(keptWords, NEARLY_ALL);
        PrefixSums code = layout.totals(
                block -> block.is(NodeKind.SIGNATURE) ? TECHNICAL_BLOCKS : Math.min(1, block.codeWords()));
        boolean clear =
                layout.sum(code, holder) >= TECHNICAL_BLOCKS && layout.sum(keptWords, holder) >= MOST * holder.words();
        return clear ? Optional.of(holder) : Optional.empty();
    }

    /** Returns the innermost main or article element that holds the content. */
    private Optional<PageNode> landmark() {
        PageNode found = null;
        for (int at = 0; at < layout.tree().size(); at++) {
            PageNode node = layout.tree().node(at);
            if (node.kind() != NodeKind.TEXT
                    && (starts(node, Region.MAIN) || starts(node, Region.ARTICLE))
                    && holdsContent(node, found)) {
                found = node;
            }
        }
        return Optional.ofNullable(found);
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
        int next = layout.from(container);
        int at = container.index() + 1;
        while (at < container.end()) {
            PageNode node = layout.tree().node(at);
            boolean skipped = node.kind().isBlock() && layout.count(node) > 0 && boilerplate.matches(node);
            if (skipped) {
                kept.add(next, layout.from(node));
                next = layout.to(node);
            }
            at = skipped ? node.end() : at + 1;
        }
        kept.add(next, layout.to(container));
    }
}

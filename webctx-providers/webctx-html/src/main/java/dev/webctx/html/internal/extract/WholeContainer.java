package dev.webctx.html.internal.extract;

import dev.webctx.html.internal.tree.Box;
import dev.webctx.html.internal.tree.Kind;
import dev.webctx.html.internal.tree.Region;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps the whole content container of documentation, of a short page and of a page that is only an index. */
final class WholeContainer {
    private static final int FEW_WORDS = 60;
    private static final int SHORT_PAGE_WORDS = 200;
    private static final int TECHNICAL_BLOCKS = 3;
    private static final double NEARLY_ALL = 0.9;
    private static final double MOST = 0.6;

    private final Choice choice;
    private final Layout layout;
    private final Furniture furniture;
    private final Totals kept;

    private WholeContainer(Choice choice, Furniture furniture) {
        this.choice = choice;
        this.layout = choice.layout;
        this.furniture = furniture;
        this.kept = choice.words();
    }

    static void keepOfDocumentation(Choice choice, Furniture furniture) {
        WholeContainer rule = new WholeContainer(choice, furniture);
        Optional<Box> landmark = rule.landmark();
        rule.keep(landmark.orElse(rule.layout.tree.root()));
        landmark.ifPresent(rule::keepSideNotes);
    }

    static void keepIfClear(Choice choice, Furniture furniture) {
        WholeContainer rule = new WholeContainer(choice, furniture);
        rule.landmark()
                .filter(rule::isShortOrIndex)
                .or(rule::technicalContainer)
                .ifPresent(rule::keep);
    }

    private boolean isShortOrIndex(Box landmark) {
        boolean index = kept.all() < FEW_WORDS && layout.sum(layout.prose, landmark) < FEW_WORDS;
        return index || (landmark.words() <= SHORT_PAGE_WORDS && layout.sum(kept, landmark) >= MOST * landmark.words());
    }

    /** Returns the container of the kept text, if that is most of it and has code in it. */
    private Optional<Box> technicalContainer() {
        Box holder = layout.lowestHolding(kept, NEARLY_ALL);
        Totals code =
                layout.totals(block -> block.is(Kind.SIGNATURE) ? TECHNICAL_BLOCKS : Math.min(1, block.codeWords));
        boolean clear =
                layout.sum(code, holder) >= TECHNICAL_BLOCKS && layout.sum(kept, holder) >= MOST * holder.words();
        return clear ? Optional.of(holder) : Optional.empty();
    }

    /** Returns the innermost main or article element that holds the content. */
    private Optional<Box> landmark() {
        Box found = null;
        for (int at = 0; at < layout.tree.size(); at++) {
            Box box = layout.tree.box(at);
            if (box.kind() != Kind.TEXT
                    && (starts(box, Region.MAIN) || starts(box, Region.ARTICLE))
                    && holdsContent(box, found)) {
                found = box;
            }
        }
        return Optional.ofNullable(found);
    }

    private static boolean starts(Box box, Region region) {
        return box.isIn(region) && !box.up().isIn(region) && box.words() > 0;
    }

    private boolean holdsContent(Box landmark, @Nullable Box outer) {
        if (outer != null) {
            return outer.contains(landmark) && layout.sum(kept, landmark) > NEARLY_ALL * layout.sum(kept, outer);
        }
        return 2 * layout.sum(kept, landmark) >= kept.all() || (landmark.isIn(Region.MAIN) && kept.all() < FEW_WORDS);
    }

    /** Within a manual's text, an aside that is not mostly links is the author's own. */
    private void keepSideNotes(Box container) {
        for (int index = layout.from(container); index < layout.to(container); index++) {
            Box aside = layout.block(index).element;
            while (aside.up().isIn(Region.ASIDE) && aside.depth() > container.depth()) {
                aside = aside.up();
            }
            if (starts(aside, Region.ASIDE) && layout.sum(layout.prose, aside) > aside.linkWords()) {
                choice.addFromFrame(index);
            }
        }
    }

    private void keep(Box container) {
        int next = layout.from(container);
        int at = container.index() + 1;
        while (at < container.end()) {
            Box box = layout.tree.box(at);
            boolean skipped = box.kind().isBlock() && layout.count(box) > 0 && furniture.includes(box);
            if (skipped) {
                choice.add(next, layout.from(box));
                next = layout.to(box);
            }
            at = skipped ? box.end() : at + 1;
        }
        choice.add(next, layout.to(container));
    }
}

package dev.webctx.html.internal.extract;

import dev.webctx.html.internal.tree.Box;
import dev.webctx.html.internal.tree.Kind;
import dev.webctx.html.internal.tree.Region;

/** Closes the holes that judging blocks one by one leaves: a lost row, warning or listing is worse than a stray line. */
final class Holes {
    private static final int REACH = 3;
    private static final int MAX_LIST_BLOCKS = 40;
    private static final int MAX_ITEM_WORDS = 30;
    private static final double PLAUSIBLE = 0.25;

    private final Choice choice;
    private final Layout layout;
    private final Selection selection;

    private Holes(Choice choice, Selection selection) {
        this.choice = choice;
        this.layout = choice.layout;
        this.selection = selection;
    }

    static void close(Choice choice, Selection selection) {
        Holes holes = new Holes(choice, selection);
        holes.completeWholes();
        holes.fillGaps();
        holes.addHeadings();
    }

    private void completeWholes() {
        Totals kept = choice.words();
        int at = 0;
        while (at < layout.tree.size()) {
            Box box = layout.tree.box(at);
            boolean whole = box.kind().isBlock() && layout.count(box) > 0 && belongs(box, kept);
            if (whole) {
                choice.add(layout.from(box), layout.to(box));
            }
            at = whole ? box.end() : at + 1;
        }
    }

    private boolean belongs(Box box, Totals kept) {
        double share = layout.sum(kept, box) / Math.max(1, box.words());
        return switch (box.kind()) {
            case TABLE -> share >= 0.25 || (2 * box.linkWords() < box.words() && standsInText(box, kept));
            case CODE_BLOCK, DISPLAY_MATH -> standsInText(box, kept);
            case QUOTE -> share >= 0.5 || (box.isIn(Region.CALLOUT) && standsInText(box, kept));
            case BULLET_LIST, NUMBERED_LIST -> (share >= 0.5 && isPlainList(box)) || isIntroduced(box);
            default -> isFoldOrDefinitions(box) && (share >= 0.5 || standsInText(box, kept));
        };
    }

    /** Returns whether kept text is close by, and makes up most of what else the box's container holds. */
    private boolean standsInText(Box box, Totals kept) {
        int from = layout.from(box);
        int to = layout.to(box);
        boolean near = kept.between(from - REACH, from) > 0 || kept.between(to, to + REACH) > 0;
        if (box.kind() == Kind.CODE_BLOCK || !near) {
            return near;
        }
        Box container = layout.wider(box);
        return 2 * (layout.sum(kept, container) - layout.sum(kept, box)) > container.words() - box.words();
    }

    private static boolean isFoldOrDefinitions(Box box) {
        return box.markup().tag().equals("details")
                || (box.markup().tag().equals("dl") && 2 * box.linkWords() < box.words());
    }

    /** Lists also lay out whole pages of posts and products. */
    private boolean isPlainList(Box list) {
        return layout.count(list) < MAX_LIST_BLOCKS && list.words() < MAX_ITEM_WORDS * layout.count(list);
    }

    private boolean isIntroduced(Box list) {
        int before = layout.from(list) - 1;
        return choice.has(before)
                && layout.block(before).last.text().stripTrailing().endsWith(":")
                && layout.block(before).line.up().contains(list);
    }

    private void fillGaps() {
        int lastKept = -1;
        boolean plausible = true;
        for (int block = 0; block < layout.size(); block++) {
            if (!choice.has(block)) {
                plausible &= selection.strength(block) >= PLAUSIBLE;
                continue;
            }
            if (lastKept >= 0 && plausible && block - lastKept <= REACH + 1 && areSiblings(lastKept, block)) {
                choice.add(lastKept + 1, block);
            }
            lastKept = block;
            plausible = true;
        }
    }

    private boolean areSiblings(int one, int other) {
        return layout.container(layout.block(one)).equals(layout.container(layout.block(other)));
    }

    private void addHeadings() {
        for (int block = layout.size() - 2; block >= 0; block--) {
            Block heading = layout.block(block);
            Block next = layout.block(block + 1);
            boolean names = heading.is(Kind.HEADING) || heading.is(Kind.LABEL) || heading.is(Kind.SIGNATURE);
            boolean outranks =
                    !(heading.is(Kind.HEADING) && next.is(Kind.HEADING)) || heading.line.level() < next.line.level();
            if (names
                    && outranks
                    && choice.has(block + 1)
                    && layout.container(heading).contains(next.element)) {
                choice.add(block);
            }
        }
    }
}

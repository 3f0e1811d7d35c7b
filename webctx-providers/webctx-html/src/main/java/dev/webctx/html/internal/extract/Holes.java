package dev.webctx.html.internal.extract;

import dev.webctx.html.internal.tree.NodeKind;
import dev.webctx.html.internal.tree.PageNode;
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
            PageNode node = layout.tree.node(at);
            boolean whole = node.kind().isBlock() && layout.count(node) > 0 && belongs(node, kept);
            if (whole) {
                choice.add(layout.from(node), layout.to(node));
            }
            at = whole ? node.end() : at + 1;
        }
    }

    private boolean belongs(PageNode node, Totals kept) {
        double share = layout.sum(kept, node) / Math.max(1, node.words());
        return switch (node.kind()) {
            case TABLE -> share >= 0.25 || (2 * node.linkWords() < node.words() && standsInText(node, kept));
            case CODE_BLOCK, DISPLAY_MATH -> standsInText(node, kept);
            case QUOTE -> share >= 0.5 || (node.isIn(Region.CALLOUT) && standsInText(node, kept));
            case BULLET_LIST, NUMBERED_LIST -> (share >= 0.5 && isPlainList(node)) || isIntroduced(node);
            default -> isFoldOrDefinitions(node) && (share >= 0.5 || standsInText(node, kept));
        };
    }

    /** Returns whether kept text is close by, and makes up most of what else the node's container holds. */
    private boolean standsInText(PageNode node, Totals kept) {
        int from = layout.from(node);
        int to = layout.to(node);
        boolean near = kept.between(from - REACH, from) > 0 || kept.between(to, to + REACH) > 0;
        if (node.kind() == NodeKind.CODE_BLOCK || !near) {
            return near;
        }
        PageNode container = layout.wider(node);
        return 2 * (layout.sum(kept, container) - layout.sum(kept, node)) > container.words() - node.words();
    }

    private static boolean isFoldOrDefinitions(PageNode node) {
        return node.info().tag().equals("details")
                || (node.info().tag().equals("dl") && 2 * node.linkWords() < node.words());
    }

    /** Lists also lay out whole pages of posts and products. */
    private boolean isPlainList(PageNode list) {
        return layout.count(list) < MAX_LIST_BLOCKS && list.words() < MAX_ITEM_WORDS * layout.count(list);
    }

    private boolean isIntroduced(PageNode list) {
        int before = layout.from(list) - 1;
        return choice.has(before)
                && layout.block(before).last.text().stripTrailing().endsWith(":")
                && layout.block(before).line.parentOrSelf().contains(list);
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
            boolean names =
                    heading.is(NodeKind.HEADING) || heading.is(NodeKind.LABEL) || heading.is(NodeKind.SIGNATURE);
            boolean outranks = !(heading.is(NodeKind.HEADING) && next.is(NodeKind.HEADING))
                    || heading.line.level() < next.line.level();
            if (names
                    && outranks
                    && choice.has(block + 1)
                    && layout.container(heading).contains(next.element)) {
                choice.add(block);
            }
        }
    }
}

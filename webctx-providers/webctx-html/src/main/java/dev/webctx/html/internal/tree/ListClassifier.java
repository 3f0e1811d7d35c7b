package dev.webctx.html.internal.tree;

import dev.webctx.html.internal.dom.Hint;
import java.util.ArrayList;
import java.util.List;

/** Tells a list from a run of sections that is only marked up as one, as Javadoc's members are. */
final class ListClassifier {
    private static final int NODES_SEARCHED = 12;

    private ListClassifier() {}

    /** Turns a finished bullet list into divisions if its items are sections. */
    static void unwrapIfLayout(PageNode list, List<PageNode> nodes) {
        if (list.words() == 0) {
            return;
        }
        List<PageNode> items = new ArrayList<>();
        for (int at = list.index() + 1; at < nodes.size(); at = nodes.get(at).end()) {
            PageNode item = nodes.get(at);
            boolean section = list.info().has(Hint.LAYOUT_LIST) ? item.innerBlocks() > 0 : isTitledSection(item, nodes);
            if (item.words() > 0 && !(item.kind() == NodeKind.ITEM && section)) {
                return;
            }
            items.add(item);
        }
        list.setKind(NodeKind.DIVISION);
        items.stream().filter(item -> item.kind() == NodeKind.ITEM).forEach(item -> item.setKind(NodeKind.DIVISION));
    }

    private static boolean isTitledSection(PageNode item, List<PageNode> nodes) {
        if (item.words() == 0
                || item.end() == item.index() + 1
                || !nodes.get(item.index() + 1).info().tag().equals("section")) {
            return false;
        }
        for (PageNode node : nodes.subList(item.index(), Math.min(item.end(), item.index() + NODES_SEARCHED))) {
            if (node.kind().isContent() && node.words() > 0) {
                return node.isIn(Region.HEADING) && !item.isIn(Region.HEADING);
            }
        }
        return false;
    }
}

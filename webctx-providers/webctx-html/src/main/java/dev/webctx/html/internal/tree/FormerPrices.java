package dev.webctx.html.internal.tree;

import java.util.List;
import java.util.regex.Pattern;

/** Confirms that an element named as a former price is one, and not a wrapper of both the old price and the new. */
final class FormerPrices {
    private static final int MAX_NODES = 24;
    private static final Pattern ONE_AMOUNT = Pattern.compile("\\D*+\\d++(?:[.,'\\s\\u00A0\\u202F]\\d++){0,4}\\D*+");

    private FormerPrices() {}

    /** Judges a finished element. */
    static boolean holdsOneAmount(PageNode element, List<PageNode> nodes) {
        if (nodes.size() - element.index() > MAX_NODES || element.words() > MAX_NODES / 2) {
            return false;
        }
        StringBuilder text = new StringBuilder();
        for (PageNode node : nodes.subList(element.index(), nodes.size())) {
            // A price that is struck out inside needs no more.
            if (node.kind() == NodeKind.DELETED || node.isStruck()) {
                return false;
            }
            text.append(node.kind() == NodeKind.TEXT ? node.text() : "");
        }
        return ONE_AMOUNT.matcher(text).matches();
    }
}

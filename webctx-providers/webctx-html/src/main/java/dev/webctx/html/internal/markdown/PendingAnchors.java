package dev.webctx.html.internal.markdown;

import dev.webctx.html.internal.dom.ElementInfo;
import dev.webctx.html.internal.tree.NodeKind;
import dev.webctx.html.internal.tree.PageNode;
import dev.webctx.html.internal.tree.Region;
import java.util.ArrayList;
import java.util.List;

/** The ids that wait for the next line of markdown. The most telling come last, which is the one citations use. */
final class PendingAnchors {
    private static final int MAX_LENGTH = 300;

    private final List<String> incidental = new ArrayList<>();
    private final List<String> structural = new ArrayList<>();

    void add(PageNode node) {
        ElementInfo info = node.info();
        if (node.kind() == NodeKind.TEXT || node.kind() == NodeKind.IMAGE) {
            return;
        }
        add(node.kind().isBlock() || node.isIn(Region.HEADING) ? structural : incidental, info.id());
        if (info.tag().equals("a")) {
            add(incidental, info.attribute("name"));
        }
    }

    List<String> take() {
        if (incidental.isEmpty() && structural.isEmpty()) {
            return List.of();
        }
        List<String> all = new ArrayList<>(incidental);
        all.addAll(structural);
        incidental.clear();
        structural.clear();
        return all;
    }

    private static void add(List<String> fragments, String id) {
        if (!id.isEmpty() && id.length() <= MAX_LENGTH) {
            fragments.add(id);
        }
    }
}

package dev.webctx.html.internal.extract;

import dev.webctx.html.internal.dom.ElementInfo;
import dev.webctx.html.internal.extract.block.BlockLayout;
import dev.webctx.html.internal.tree.NodeKind;
import dev.webctx.html.internal.tree.PageNode;
import org.jsoup.nodes.Element;
import org.jsoup.select.Elements;

/**
 * Keeps all that Swagger UI and Redoc show of an API. They have little prose, and put an operation's method, path and
 * responses on the buttons that unfold them, so the classifier takes most of it for the page's controls.
 */
final class ApiViewerRule {
    private ApiViewerRule() {}

    static void keep(KeptBlocks kept) {
        BlockLayout layout = kept.layout;
        layout.forEachOutermost(layout.tree().root(), ApiViewerRule::isViewer, viewer -> {
            kept.add(viewer);
            layout.forEachOutermost(viewer, ApiViewerRule::isEntry, kept::forceAdd);
        });
    }

    private static boolean isViewer(PageNode node) {
        return node.kind() == NodeKind.DIVISION
                && (hasClass(node.info(), "swagger-ui")
                        || (hasClass(node.info(), "api-content")
                                && hasClass(node.parentOrSelf().info(), "redoc-wrap")));
    }

    /** An entry has several parts, such as a method and a path. A button that only acts has one label. */
    private static boolean isEntry(PageNode node) {
        if (node.kind() != NodeKind.DIVISION || !node.info().tag().equals("button")) {
            return false;
        }
        Elements parts = node.info().element().children();
        return parts.stream().filter(Element::hasText).count() > 1;
    }

    private static boolean hasClass(ElementInfo info, String name) {
        return info.classes().contains(name) && info.element().hasClass(name);
    }
}

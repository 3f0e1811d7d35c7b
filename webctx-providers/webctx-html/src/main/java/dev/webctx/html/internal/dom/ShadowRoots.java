package dev.webctx.html.internal.dom;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.select.NodeFilter.FilterResult;
import org.jspecify.annotations.Nullable;

/** Composes a declarative shadow root as a browser shows it: the host's children stand in their slots. */
public final class ShadowRoots {
    private ShadowRoots() {}

    /** Replaces a host's children by its shadow tree. Any other element is left as it is. */
    public static void compose(Element host) {
        Element root = rootOf(host);
        if (root == null) {
            return;
        }
        Map<String, Element> slots = slotsOf(root);
        Set<Element> filled = new HashSet<>();
        List<Node> children = List.copyOf(host.childNodes());
        host.empty();
        for (Node child : children) {
            Element slot = child.equals(root) ? null : slots.get(child instanceof Element ? child.attr("slot") : "");
            if (slot != null) {
                // What the slot held is its fallback.
                if (filled.add(slot)) {
                    slot.empty();
                }
                slot.appendChild(child);
            }
        }
        List<Node> shadow = List.copyOf(root.childNodes());
        root.empty();
        shadow.forEach(host::appendChild);
    }

    /** Only a custom element is searched past its first child, since this runs for every element of a page. */
    private static @Nullable Element rootOf(Element host) {
        Element child = host.firstElementChild();
        while (child != null && !isRoot(child)) {
            child = host.normalName().indexOf('-') > 0 ? child.nextElementSibling() : null;
        }
        return child;
    }

    private static boolean isRoot(Element element) {
        return element.nameIs("template") && (element.hasAttr("shadowrootmode") || element.hasAttr("shadowroot"));
    }

    /** Returns the first slot of each name, leaving out those of nested shadow roots. */
    private static Map<String, Element> slotsOf(Element root) {
        Map<String, Element> slots = new HashMap<>();
        root.filter((node, depth) -> {
            if (node instanceof Element element && element.nameIs("slot")) {
                slots.putIfAbsent(element.attr("name"), element);
            }
            return depth > 0 && node.nameIs("template") ? FilterResult.SKIP_ENTIRELY : FilterResult.CONTINUE;
        });
        return slots;
    }
}

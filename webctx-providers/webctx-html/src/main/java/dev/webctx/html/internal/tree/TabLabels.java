package dev.webctx.html.internal.tree;

import dev.webctx.html.internal.dom.ClassHints;
import dev.webctx.html.internal.dom.ElementInfo;
import dev.webctx.html.internal.dom.Hint;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Pairs a row of tabs with its panels, so that each panel can stand under its own label. */
final class TabLabels {
    private static final int MAX_TABS = 40;
    private static final int MAX_LEVELS = 3;
    private static final int MAX_ELEMENTS_SEARCHED = 200;

    private final ClassHints classHints;
    private final IdentityHashMap<Element, String> labels = new IdentityHashMap<>();

    TabLabels(ClassHints classHints) {
        this.classHints = classHints;
    }

    /** Returns whether the element is a row of tabs whose labels have all found their panels. */
    boolean claim(ElementInfo info) {
        Element list = info.element();
        if (!(info.has(Hint.TAB_LIST) || info.role().equals("tablist")) || list.childrenSize() > MAX_TABS) {
            return false;
        }
        List<Element> panels = panelsAfter(list);
        if (panels.isEmpty() || panels.size() != list.childrenSize()) {
            return false;
        }
        for (int i = 0; i < panels.size(); i++) {
            labels.put(panels.get(i), list.child(i).text());
        }
        return true;
    }

    /** Returns a panel's label, or null for any other element. */
    @Nullable
    String labelOf(Element element) {
        return labels.isEmpty() ? null : labels.get(element);
    }

    private List<Element> panelsAfter(Element list) {
        List<Element> panels = new ArrayList<>();
        Element from = list;
        for (int level = 0; level < MAX_LEVELS && from != null && panels.isEmpty(); level++) {
            Deque<Element> next = new ArrayDeque<>();
            push(next, from.nextElementSibling());
            for (int seen = 0; seen < MAX_ELEMENTS_SEARCHED && !next.isEmpty(); seen++) {
                Element element = next.pop();
                ElementInfo info = ElementInfo.of(element, classHints);
                if (info.role().equals("tablist") || info.has(Hint.TAB_LIST)) {
                    break;
                }
                push(next, element.nextElementSibling());
                if (info.role().equals("tabpanel") || info.has(Hint.TAB_PANEL)) {
                    panels.add(element);
                } else {
                    push(next, element.firstElementChild());
                }
            }
            from = from.parent();
        }
        return panels;
    }

    private static void push(Deque<Element> stack, @Nullable Element element) {
        if (element != null) {
            stack.push(element);
        }
    }
}

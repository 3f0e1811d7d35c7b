package dev.webctx.html.internal.tree;

import dev.webctx.html.internal.dom.ClassHints;
import dev.webctx.html.internal.dom.ElementInfo;
import dev.webctx.html.internal.dom.Hint;
import org.jsoup.nodes.Element;

/** Finds the state that a list item shows by a box or an icon: a task that is done, a feature that is not included. */
final class ItemMarks {
    private static final int ELEMENTS_SEARCHED = 100;
    private static final String DONE = "[x] ";
    private static final String OPEN = "[ ] ";

    private ItemMarks() {}

    /** Returns the mark of an item that declares its state itself, as in Confluence and Tiptap, or the empty string. */
    static String ofItem(ElementInfo item, PageNode list) {
        if (item.hasAttribute("data-checked")) {
            return item.attribute("data-checked").equals("true") ? DONE : OPEN;
        }
        if (item.hasAttribute("data-inline-task-id") || list.info().classes().contains("inline-task-list")) {
            return item.element().hasClass("checked") ? DONE : OPEN;
        }
        return "";
    }

    /** Returns the mark that an element at the start of an item stands for, or the empty string. */
    static String ofFirstElement(ElementInfo info, PageNode item, ClassHints classHints) {
        if (info.tag().equals("input")) {
            return ofInput(info, item);
        }
        if (info.role().equals("checkbox") && isInContent(item)) {
            return info.attribute("aria-checked").equals("true") ? DONE : OPEN;
        }
        if (info.classes().contains("checkbox-o")) {
            return info.element().hasClass("checkbox-on")
                    ? DONE
                    : info.element().hasClass("checkbox-off") ? OPEN : "";
        }
        return isCross(info, classHints) ? Icons.NO + " " : "";
    }

    private static String ofInput(ElementInfo info, PageNode item) {
        // A box that a visitor can tick is a filter or a switch, unless the list is one of tasks.
        boolean task = info.attribute("type").equalsIgnoreCase("checkbox")
                && (info.hasAttribute("disabled")
                        || namesTask(info)
                        || namesTask(item.info())
                        || namesTask(item.parentOrSelf().info())
                        || showsProgress(info, item));
        return task ? (info.hasAttribute("checked") ? DONE : OPEN) : "";
    }

    /** Boxes that no form would send, of which some are ticked already, are a record and no choice. */
    private static boolean showsProgress(ElementInfo box, PageNode item) {
        return !box.hasAttribute("name")
                && isInContent(item)
                && item.parentOrSelf().info().element().stream()
                        .limit(ELEMENTS_SEARCHED)
                        .anyMatch(inner -> inner.hasAttr("checked"));
    }

    private static boolean isInContent(PageNode item) {
        return !item.isInAny(Region.FORM.bit() | Region.ASIDE.bit());
    }

    /** A tick is a common bullet and adds nothing, but a cross reverses what the item says. */
    private static boolean isCross(ElementInfo info, ClassHints classHints) {
        boolean icon = switch (info.tag()) {
            case "svg", "img" -> true;
            case "i", "span" -> info.element().childNodeSize() == 0 || info.has(Hint.ICON_FONT);
            default -> false;
        };
        if (!icon) {
            return false;
        }
        String symbol = Icons.symbolOf(info);
        Element shape = info.element().firstElementChild();
        return (symbol.isEmpty() && shape != null ? Icons.symbolOf(ElementInfo.of(shape, classHints)) : symbol)
                .equals(Icons.NO);
    }

    private static boolean namesTask(ElementInfo info) {
        return info.classes().contains("task")
                || info.classes().contains("checklist")
                || info.classes().contains("todo");
    }
}

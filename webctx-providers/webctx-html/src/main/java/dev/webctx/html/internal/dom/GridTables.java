package dev.webctx.html.internal.dom;

import java.util.List;
import org.jsoup.nodes.Element;

/** Rewrites the tables of Javadoc 16 and later, which are a CSS grid of cells with no rows, as HTML tables. */
public final class GridTables {
    private GridTables() {}

    /** Rewrites an element with {@link Hint#GRID_TABLE}, and returns whether it was part of such a table. */
    public static boolean rewrite(Element element) {
        if (!element.nameIs("div")) {
            return false;
        }
        boolean caption = element.hasClass("caption") || element.hasClass("table-tabs");
        return caption ? rewriteCaption(element) : rewriteGrid(element);
    }

    /** The first tab shows all rows and names the table; the others only filter it. */
    private static boolean rewriteCaption(Element caption) {
        Element first = caption.firstElementChild();
        Element next = caption.nextElementSibling();
        if (first != null && first.hasClass("active-table-tab")) {
            caption.text(first.text()).removeAttr("role");
        } else if (next == null || !(next.hasClass("summary-table") || next.hasClass("details-table"))) {
            return false;
        }
        caption.tagName("legend");
        return true;
    }

    /** The header cells give the number of columns. */
    private static boolean rewriteGrid(Element grid) {
        List<Element> cells = List.copyOf(grid.children());
        int columns = 0;
        while (columns < cells.size() && cells.get(columns).hasClass("table-header")) {
            columns++;
        }
        if (columns == 0) {
            return false;
        }
        grid.empty().tagName("table");
        for (int start = 0; start < cells.size(); start += columns) {
            Element row = grid.appendElement("tr");
            for (Element cell : cells.subList(start, Math.min(start + columns, cells.size()))) {
                unlinkParameters(cell);
                row.appendChild(cell.tagName(start == 0 ? "th" : "td"));
            }
        }
        return true;
    }

    /** A link on each parameter's type would cut a signature into pieces, and make most of the table addresses. */
    private static void unlinkParameters(Element cell) {
        Element code = cell.lastElementChild();
        Element name = code != null && code.nameIs("code") ? code.firstElementChild() : null;
        if (name != null && name.hasClass("member-name-link")) {
            name.nextElementSiblings().removeAttr("href");
        }
    }
}

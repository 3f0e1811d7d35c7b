package dev.webctx.html.internal.tree;

import dev.webctx.html.internal.code.CodeText;
import dev.webctx.html.internal.dom.ClassHints;
import dev.webctx.html.internal.dom.ElementInfo;
import dev.webctx.html.internal.dom.Hint;
import dev.webctx.html.internal.dom.Popups;
import dev.webctx.kit.text.Words;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import org.jsoup.nodes.Element;

/** Decides what a visible element is, from its tag, role and class names. */
final class ElementClassifier {
    private static final Set<String> COPY_LABELS =
            Set.of("copy", "copy code", "copied", "copied!", "copy to clipboard");
    private static final Set<String> NO_TEXT = new HashSet<>(Words.split("""
            script style title meta link base svg canvas video audio source track map select datalist textarea input
            noembed noframes rp rt rtc wbr col colgroup math template"""));
    private static final int MAX_TABLE_WRAPPERS = 3;
    private static final int MAX_WIDGET_NODES = 4;

    private ElementClassifier() {}

    static NodeKind kind(ElementInfo info, PageNode parent) {
        NodeKind kind = NodeKind.ofTag(info.tag());
        return switch (kind) {
            case LINK -> info.hasAttribute("href") ? NodeKind.LINK : NodeKind.SPAN;
            case LABEL -> info.has(Hint.SIGNATURE) || isOldSphinxSignature(info) ? NodeKind.SIGNATURE : kind;
            case DIVISION, SPAN -> info.role().isEmpty() ? ofContainer(info, kind) : ofRole(info, parent, kind);
            default -> kind;
        };
    }

    static int regions(ElementInfo info) {
        int regions = Region.ofTag(info.tag()) | Region.ofRole(info.role());
        if (isCallout(info)) {
            return Region.CALLOUT.bit();
        }
        if (info.has(Hint.FOOTNOTE)) {
            regions &= ~Region.ASIDE.bit();
        }
        return info.has(Hint.DECORATION) ? regions | Region.DECORATION.bit() : regions;
    }

    /** Returns whether the element only works the page: a permalink, a copy button, a tooltip, line numbers. */
    static boolean isWidget(ElementInfo info, PageNode parent, ClassHints classHints) {
        if (info.has(Hint.NO_CONTENT)) {
            // Some themes make the heading's own text its permalink.
            return !(info.tag().equals("a") && parent.isIn(Region.HEADING) && wrapsHeading(info.element()));
        }
        if (Popups.isPopup(info)
                && (!parent.kind().isBlock() || !NodeKind.ofTag(info.tag()).isBlock())) {
            return true;
        }
        return switch (info.tag()) {
            case "a" -> Permalinks.isPermalink(info, parent, classHints);
            case "button" ->
                isSmall(info.element())
                        && (isCopyButton(info)
                                || isSkipButton(info)
                                || Permalinks.isPermalink(info, parent, classHints));
            case "pre", "div" ->
                info.has(Hint.GUTTER)
                        && CodeText.isGutter(info)
                        && info.element().selectFirst("code") == null;
            default -> false;
        };
    }

    private static NodeKind ofRole(ElementInfo info, PageNode parent, NodeKind plain) {
        return switch (info.role()) {
            case "heading" -> NodeKind.HEADING;
            case "table" -> NodeKind.TABLE;
            case "row" -> liesDirectlyIn(parent, NodeKind.TABLE) ? NodeKind.ROW : plain;
            case "cell", "gridcell", "columnheader", "rowheader" ->
                liesDirectlyIn(parent, NodeKind.ROW) ? NodeKind.CELL : plain;
            default -> ofContainer(info, plain);
        };
    }

    private static boolean liesDirectlyIn(PageNode parent, NodeKind kind) {
        PageNode ancestor = parent;
        for (int level = 0; level < MAX_TABLE_WRAPPERS && ancestor.kind() == NodeKind.DIVISION; level++) {
            ancestor = ancestor.parentOrSelf();
        }
        return ancestor.kind() == kind;
    }

    private static NodeKind ofContainer(ElementInfo info, NodeKind plain) {
        if (plain == NodeKind.SPAN && info.has(Hint.SUPERSCRIPT | Hint.SUBSCRIPT)) {
            return info.has(Hint.SUPERSCRIPT) ? NodeKind.SUPERSCRIPT : NodeKind.SUBSCRIPT;
        }
        if (info.has(Hint.LABEL)) {
            return NodeKind.LABEL;
        }
        if (info.has(Hint.SIGNATURE) && info.classes().contains("signature")) {
            return NodeKind.SIGNATURE;
        }
        if (isCallout(info)) {
            return NodeKind.QUOTE;
        }
        return info.has(Hint.BLOCK) ? NodeKind.DIVISION : plain;
    }

    private static boolean isCallout(ElementInfo info) {
        String tag = info.tag();
        return (info.has(Hint.CALLOUT) || info.role().equals("note"))
                && (tag.equals("div") || tag.equals("aside") || tag.equals("section") || tag.equals("details"));
    }

    private static boolean isOldSphinxSignature(ElementInfo term) {
        Element first = term.element().firstElementChild();
        return first != null && (first.hasClass("descname") || first.hasClass("descclassname"));
    }

    private static boolean wrapsHeading(Element link) {
        return link.nextSibling() == null && link.previousSibling() == null;
    }

    /** It takes a keyboard's focus past the menus. */
    private static boolean isSkipButton(ElementInfo button) {
        return button.id().startsWith("skip-") || button.classes().startsWith("skip-");
    }

    private static boolean isCopyButton(ElementInfo button) {
        String names =
                (button.classes() + " " + button.purpose() + " " + button.attribute("title")).toLowerCase(Locale.ROOT);
        return names.contains("copy")
                || names.contains("clipboard")
                || COPY_LABELS.contains(button.element().text().toLowerCase(Locale.ROOT));
    }

    /** Returns whether an element's content is not text of the page. */
    static boolean hasNoText(ElementInfo info) {
        return NO_TEXT.contains(info.tag());
    }

    private static boolean isSmall(Element element) {
        return element.childNodeSize() <= MAX_WIDGET_NODES;
    }
}

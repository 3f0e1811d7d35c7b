package dev.webctx.html.internal.tree;

import dev.webctx.html.internal.code.CodeText;
import dev.webctx.html.internal.dom.ElementInfo;
import dev.webctx.html.internal.dom.Hint;
import java.util.Locale;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;

/** Decides what a visible element is, from its tag, role and class names. */
final class ElementClassifier {
    private static final Set<String> COPY_LABELS =
            Set.of("copy", "copy code", "copied", "copied!", "copy to clipboard");
    private static final Set<String> PERMALINK_LABELS = Set.of("permalink", "link", "anchor", "link to this heading");
    private static final int MAX_WIDGET_NODES = 4;

    private ElementClassifier() {}

    static NodeKind kind(ElementInfo info) {
        NodeKind kind = NodeKind.ofTag(info.tag());
        return switch (kind) {
            case LINK -> info.hasAttribute("href") ? NodeKind.LINK : NodeKind.SPAN;
            case LABEL -> info.has(Hint.SIGNATURE) || isOldSphinxSignature(info) ? NodeKind.SIGNATURE : kind;
            case DIVISION, SPAN -> ofContainer(info, kind);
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

    /** Returns whether the element only works the page: a permalink, a copy button, line numbers. */
    static boolean isWidget(ElementInfo info, PageNode parent) {
        if (info.has(Hint.WIDGET)) {
            // Some themes make the heading's own text its permalink.
            return !(info.tag().equals("a") && parent.isIn(Region.HEADING) && wrapsHeading(info.element()));
        }
        return switch (info.tag()) {
            case "a" -> isPermalink(info, parent);
            case "button" -> isSmall(info.element()) && isCopyButton(info);
            case "pre", "div" ->
                info.has(Hint.GUTTER)
                        && CodeText.isGutter(info)
                        && info.element().selectFirst("code") == null;
            default -> false;
        };
    }

    private static NodeKind ofContainer(ElementInfo info, NodeKind plain) {
        if (info.role().equals("heading")) {
            return NodeKind.HEADING;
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

    private static boolean isPermalink(ElementInfo info, PageNode parent) {
        Element link = info.element();
        String href = info.attribute("href");
        boolean inHeading = parent.isIn(Region.HEADING);
        if (!(inHeading ? href.contains("#") : href.startsWith("#")) || !isSmall(link)) {
            return false;
        }
        if (!inHeading && !(link.firstChild() instanceof TextNode && link.childNodeSize() == 1)) {
            return false;
        }
        String text = link.text().strip().toLowerCase(Locale.ROOT);
        boolean symbol = text.length() <= 2 && text.chars().allMatch(ElementClassifier::isPermalinkSign);
        return symbol || (inHeading && !wrapsHeading(link) && PERMALINK_LABELS.contains(text));
    }

    private static boolean isPermalinkSign(int c) {
        return c == '#' || (c >= 0x80 && !Character.isLetterOrDigit(c));
    }

    private static boolean isCopyButton(ElementInfo button) {
        String names =
                (button.classes() + " " + button.purpose() + " " + button.attribute("title")).toLowerCase(Locale.ROOT);
        return names.contains("copy")
                || names.contains("clipboard")
                || COPY_LABELS.contains(button.element().text().toLowerCase(Locale.ROOT));
    }

    private static boolean isSmall(Element element) {
        return element.childNodeSize() <= MAX_WIDGET_NODES;
    }
}

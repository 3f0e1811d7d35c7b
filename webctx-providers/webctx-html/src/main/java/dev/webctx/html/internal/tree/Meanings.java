package dev.webctx.html.internal.tree;

import java.util.Locale;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;

/** Decides what a visible element is, from its tag, role and class names. */
final class Meanings {
    private static final Set<String> COPY_LABELS =
            Set.of("copy", "copy code", "copied", "copied!", "copy to clipboard");
    private static final Set<String> PERMALINK_LABELS = Set.of("permalink", "link", "anchor", "link to this heading");
    private static final int MAX_WIDGET_NODES = 4;

    private Meanings() {}

    static Kind kind(Markup markup) {
        Kind kind = Kind.ofTag(markup.tag());
        return switch (kind) {
            case LINK -> markup.hasAttribute("href") ? Kind.LINK : Kind.SPAN;
            case LABEL -> markup.has(Hint.SIGNATURE) || isOldSphinxSignature(markup) ? Kind.SIGNATURE : kind;
            case DIVISION, SPAN -> ofContainer(markup, kind);
            default -> kind;
        };
    }

    static int regions(Markup markup) {
        int regions = Region.ofTag(markup.tag()) | Region.ofRole(markup.role());
        if (isCallout(markup)) {
            return Region.CALLOUT.bit();
        }
        if (markup.has(Hint.FOOTNOTE)) {
            regions &= ~Region.ASIDE.bit();
        }
        return markup.has(Hint.DECORATION) ? regions | Region.DECORATION.bit() : regions;
    }

    /** Returns whether the element only works the page: a permalink, a copy button, line numbers. */
    static boolean isWidget(Markup markup, Box parent) {
        if (markup.has(Hint.WIDGET)) {
            // Some themes make the heading's own text its permalink.
            return !(markup.tag().equals("a") && parent.isIn(Region.HEADING) && wrapsHeading(markup.element()));
        }
        return switch (markup.tag()) {
            case "a" -> isPermalink(markup, parent);
            case "button" -> isSmall(markup.element()) && isCopyButton(markup);
            case "pre", "div" ->
                markup.has(Hint.GUTTER)
                        && CodeText.isGutter(markup)
                        && markup.element().selectFirst("code") == null;
            default -> false;
        };
    }

    private static Kind ofContainer(Markup markup, Kind plain) {
        if (markup.role().equals("heading")) {
            return Kind.HEADING;
        }
        if (markup.has(Hint.LABEL)) {
            return Kind.LABEL;
        }
        if (markup.has(Hint.SIGNATURE) && markup.classes().contains("signature")) {
            return Kind.SIGNATURE;
        }
        if (isCallout(markup)) {
            return Kind.QUOTE;
        }
        return markup.has(Hint.BLOCK) ? Kind.DIVISION : plain;
    }

    private static boolean isCallout(Markup markup) {
        String tag = markup.tag();
        return (markup.has(Hint.CALLOUT) || markup.role().equals("note"))
                && (tag.equals("div") || tag.equals("aside") || tag.equals("section") || tag.equals("details"));
    }

    private static boolean isOldSphinxSignature(Markup term) {
        Element first = term.element().firstElementChild();
        return first != null && (first.hasClass("descname") || first.hasClass("descclassname"));
    }

    private static boolean wrapsHeading(Element link) {
        return link.nextSibling() == null && link.previousSibling() == null;
    }

    private static boolean isPermalink(Markup markup, Box parent) {
        Element link = markup.element();
        String href = markup.attribute("href");
        boolean inHeading = parent.isIn(Region.HEADING);
        if (!(inHeading ? href.contains("#") : href.startsWith("#")) || !isSmall(link)) {
            return false;
        }
        if (!inHeading && !(link.firstChild() instanceof TextNode && link.childNodeSize() == 1)) {
            return false;
        }
        String text = link.text().strip().toLowerCase(Locale.ROOT);
        boolean symbol = text.length() <= 2 && text.chars().allMatch(Meanings::isPermalinkSign);
        return symbol || (inHeading && !wrapsHeading(link) && PERMALINK_LABELS.contains(text));
    }

    private static boolean isPermalinkSign(int c) {
        return c == '#' || (c >= 0x80 && !Character.isLetterOrDigit(c));
    }

    private static boolean isCopyButton(Markup button) {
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

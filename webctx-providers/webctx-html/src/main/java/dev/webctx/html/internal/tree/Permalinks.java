package dev.webctx.html.internal.tree;

import dev.webctx.html.internal.dom.ClassHints;
import dev.webctx.html.internal.dom.ElementInfo;
import dev.webctx.html.internal.dom.Hint;
import dev.webctx.html.internal.dom.Visibility;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter.FilterResult;
import org.jspecify.annotations.Nullable;

/** Recognises the link that a theme adds to a heading: a sign, an icon or an emoji, often with hidden text. */
final class Permalinks {
    private static final Set<String> LABELS = Set.of("permalink", "link", "anchor", "link to this heading");
    private static final String LINK_SIGNS = "#¶§🔗⚓⛓📎";
    private static final int MAX_CHILDREN = 7;
    private static final int MAX_DEPTH = 4;
    private static final int MAX_SIGN_LENGTH = 4;

    private Permalinks() {}

    /** Judges a link or a button that lies in {@code parent}. */
    static boolean isPermalink(ElementInfo info, PageNode parent, ClassHints classHints) {
        Element link = info.element();
        String href = info.href();
        boolean inHeading = parent.isIn(Region.HEADING);
        boolean local = inHeading ? href.contains("#") || info.tag().equals("button") : href.startsWith("#");
        if (!local || link.childNodeSize() > MAX_CHILDREN) {
            return false;
        }
        if (!inHeading && link.childNodeSize() == 1 && link.firstChild() instanceof TextNode text) {
            return isSign(text.getWholeText().strip());
        }
        if (!inHeading && !isHeading(link.previousElementSibling()) && !isHeading(link.nextElementSibling())) {
            return false;
        }
        return isOnlySignOrLabel(link, inHeading, classHints);
    }

    private static boolean isOnlySignOrLabel(Element link, boolean inHeading, ClassHints classHints) {
        List<String> shown = shownTexts(link, classHints);
        if (shown.stream().allMatch(Permalinks::isSign)) {
            return inHeading || !shown.isEmpty();
        }
        // Beside a link sign, the other text is hidden by a style sheet that is not at hand.
        boolean labelled = LABELS.contains(String.join(" ", shown).toLowerCase(Locale.ROOT))
                || shown.stream().anyMatch(Permalinks::isLinkSign);
        return labelled && (!inHeading || hasTextBeside(link));
    }

    /** Returns whether a heading has text outside the link. Some themes make the heading's own text its permalink. */
    private static boolean hasTextBeside(Element link) {
        return hasText(link.previousSibling(), true) || hasText(link.nextSibling(), false);
    }

    private static boolean hasText(@Nullable Node first, boolean backwards) {
        Node sibling = first;
        for (int seen = 0; seen < MAX_CHILDREN && sibling != null; seen++) {
            if (sibling instanceof TextNode text
                    ? !text.isBlank()
                    : sibling instanceof Element element && element.hasText()) {
                return true;
            }
            sibling = backwards ? sibling.previousSibling() : sibling.nextSibling();
        }
        return false;
    }

    private static List<String> shownTexts(Element link, ClassHints classHints) {
        List<String> texts = new ArrayList<>();
        link.filter((node, depth) -> {
            if (node instanceof TextNode text && !text.isBlank()) {
                texts.add(text.getWholeText().strip());
            } else if (depth > 0 && node instanceof Element element) {
                ElementInfo inner = ElementInfo.of(element, classHints);
                if (element.nameIs("svg")
                        || inner.has(Hint.SCREEN_READER | Hint.ICON_FONT)
                        || Visibility.isHiddenByStyle(inner)) {
                    return FilterResult.SKIP_ENTIRELY;
                }
                if (depth > MAX_DEPTH) {
                    texts.add(element.text());
                    return FilterResult.SKIP_ENTIRELY;
                }
            }
            return FilterResult.CONTINUE;
        });
        return texts;
    }

    private static boolean isHeading(@Nullable Element element) {
        return element != null && NodeKind.ofTag(element.normalName()) == NodeKind.HEADING;
    }

    private static boolean isSign(String text) {
        return text.length() <= MAX_SIGN_LENGTH
                && text.codePoints().allMatch(c -> c == '#' || (c >= 0x80 && !Character.isLetterOrDigit(c)))
                && text.chars().noneMatch(c -> c == '†' || c == '‡');
    }

    private static boolean isLinkSign(String text) {
        return isSign(text) && text.codePoints().anyMatch(c -> LINK_SIGNS.indexOf(c) >= 0);
    }
}

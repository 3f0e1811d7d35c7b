package dev.webctx.html.internal.tree;

import dev.webctx.html.internal.dom.ClassHints;
import dev.webctx.html.internal.dom.ElementInfo;
import dev.webctx.html.internal.dom.Hint;
import dev.webctx.html.internal.dom.Visibility;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;
import org.jspecify.annotations.Nullable;

/**
 * Finds the text for a table cell that shows only an icon: its label for screen readers, else the symbol that its name
 * stands for, else a number that tells it from the page's other icons. One for each page.
 */
final class IconCells {
    private static final int MAX_NODES = 40;
    private static final int MAX_ICON_PIXELS = 48;
    private static final List<String> LABELS =
            List.of("aria-label", "alt", "title", "data-tooltip", "data-original-title");

    private final ClassHints classHints;
    private final Map<String, Integer> unknownIcons = new HashMap<>();

    /** The text of a cell, and the link around its icon. */
    record Label(String text, @Nullable ElementInfo link) {}

    IconCells(ClassHints classHints) {
        this.classHints = classHints;
    }

    /** Returns the cell's label, or null if it shows text, a picture or nothing. */
    @Nullable
    Label labelOf(ElementInfo cell, boolean tableHasHeader) {
        if (cell.element().firstChild() instanceof TextNode text && !text.isBlank()) {
            return null;
        }
        Contents contents = new Contents();
        cell.element().filter(contents);
        if (contents.showsMore) {
            return null;
        }
        String text = contents.spoken.toString().strip();
        // The icon's own label comes before that of its cell.
        for (int at = contents.parts.size() - 1; at >= 0 && text.isEmpty(); at--) {
            text = declaredLabel(contents.parts.get(at));
        }
        for (int at = 0; at < contents.parts.size() && text.isEmpty(); at++) {
            // Outside a table of data, a name such as "close" on a plain container means something else.
            ElementInfo part = contents.parts.get(at);
            text = tableHasHeader || !NodeKind.ofTag(part.tag()).isBlock() ? Icons.symbolOf(part) : "";
        }
        if (text.isEmpty() && tableHasHeader) {
            text = numberOf(contents.parts);
        }
        ElementInfo link = contents.parts.stream()
                .filter(part -> part.tag().equals("a") && part.hasAttribute("href"))
                .findFirst()
                .orElse(null);
        return text.isEmpty() ? null : new Label(text, link);
    }

    private static String declaredLabel(ElementInfo part) {
        if (part.tag().equals("input") && part.attribute("type").equals("checkbox")) {
            return part.hasAttribute("checked") ? Icons.YES : part.hasAttribute("disabled") ? Icons.NO : "";
        }
        for (String attribute : LABELS) {
            if (!part.attribute(attribute).isBlank()) {
                return part.attribute(attribute);
            }
        }
        return "";
    }

    private String numberOf(List<ElementInfo> parts) {
        for (ElementInfo part : parts) {
            boolean glyph = part.has(Hint.ICON_FONT)
                    || (part.tag().equals("i") && !part.classes().isEmpty());
            if (glyph || part.tag().equals("svg") || part.role().equals("img")) {
                String looks = part.classes()
                        + part.attribute("aria-labelledby")
                        + part.element().html();
                unknownIcons.putIfAbsent(looks, unknownIcons.size() + 1);
                return "(icon " + unknownIcons.get(looks) + ")";
            }
        }
        return "";
    }

    /** Collects a cell's elements and hidden labels, and stops at anything that is no icon. */
    private final class Contents implements NodeFilter {
        final List<ElementInfo> parts = new ArrayList<>();
        final StringBuilder spoken = new StringBuilder();
        boolean showsMore;
        private int visited;

        @Override
        public FilterResult head(Node node, int depth) {
            showsMore = ++visited > MAX_NODES || (node instanceof TextNode text && !isBlank(text));
            if (node instanceof Element element && !showsMore) {
                return enter(ElementInfo.of(element, classHints));
            }
            return showsMore ? FilterResult.STOP : FilterResult.CONTINUE;
        }

        private FilterResult enter(ElementInfo info) {
            if (info.has(Hint.SCREEN_READER) || info.tag().equals("title")) {
                // An icon and the text beside it often say the same.
                spoken.setLength(info.has(Hint.SCREEN_READER) ? 0 : spoken.length());
                spoken.append(spoken.isEmpty() ? info.element().text() : "");
                return FilterResult.SKIP_ENTIRELY;
            }
            if (Visibility.isHiddenByStyle(info) || info.tag().equals("desc") || info.has(Hint.WIDGET)) {
                return FilterResult.SKIP_ENTIRELY;
            }
            parts.add(info);
            showsMore = isContent(info);
            if (showsMore) {
                return FilterResult.STOP;
            }
            return info.has(Hint.ICON_FONT) ? FilterResult.SKIP_ENTIRELY : FilterResult.CONTINUE;
        }

        private boolean isContent(ElementInfo info) {
            return switch (info.tag()) {
                case "img" -> info.has(Hint.MATH) || !isIcon(info);
                case "iframe", "object", "embed", "table", "script", "math" -> true;
                case "a" -> !info.hasAttribute("href");
                default -> info.has(Hint.MATH | Hint.MASKED_EMAIL);
            };
        }

        private boolean isIcon(ElementInfo image) {
            return image.number("width", image.number("height", Integer.MAX_VALUE)) <= MAX_ICON_PIXELS
                    || image.classes().contains("icon")
                    || Icons.namesSymbol(image.attribute("alt"))
                    || !Icons.symbolOf(image).isEmpty();
        }

        private boolean isBlank(TextNode text) {
            return text.getWholeText().chars().allMatch(c -> c <= ' ' || c == 0xA0);
        }
    }
}

package dev.webctx.html.internal.dom;

import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Element;

/**
 * An element with the attributes that decide what it is, read once.
 *
 * @param tag in lower case
 * @param purpose what else the element says of itself: its item property, test id and accessible label
 * @param hints its {@link Hint}s
 */
public record ElementInfo(
        Element element,
        String tag,
        String classes,
        String id,
        String role,
        String style,
        String href,
        String purpose,
        int hints) {

    public static ElementInfo of(Element element, ClassHints classHints) {
        int attributes = element.attributesSize();
        // Most elements have only a class, and listing the attributes makes an object of each.
        String classes = attributes == 1 ? element.attributes().get("class") : "";
        return attributes == 0 || !classes.isEmpty()
                ? new ElementInfo(element, element.normalName(), classes, "", "", "", "", "", classHints.of(classes))
                : ofAttributes(element, classHints);
    }

    private static ElementInfo ofAttributes(Element element, ClassHints classHints) {
        String classes = "";
        String id = "";
        String role = "";
        String style = "";
        String href = "";
        String purpose = "";
        int hints = 0;
        for (Attribute attribute : element.attributes()) {
            String value = attribute.getValue();
            switch (attribute.getKey()) {
                case "class" -> classes = value;
                case "id" -> id = value;
                case "role" -> role = value;
                case "style" -> style = value;
                case "href" -> href = value;
                case "itemprop", "data-testid", "aria-label" ->
                    purpose = purpose.isEmpty() ? value : purpose + " " + value;
                default -> hints |= hintsOf(attribute.getKey(), value);
            }
        }
        hints |= classHints.of(classes) | classHints.ofStyle(style);
        return new ElementInfo(element, element.normalName(), classes, id, role, style, href, purpose, hints);
    }

    private static int hintsOf(String attribute, String value) {
        return switch (attribute) {
            case "hidden" -> value.equalsIgnoreCase("until-found") ? Hint.PANEL | Hint.HIDDEN : Hint.HIDDEN;
            case "aria-hidden" -> value.equals("true") ? Hint.DECORATION : 0;
            case "aria-controls" -> Hint.CONTROLLER;
            case "data-state", "x-show", "data-tab", "data-tab-item" -> Hint.PANEL;
            case "data-cfemail" -> Hint.MASKED_EMAIL;
            case "popover" -> Hint.POPUP;
            case "color" -> Hint.COLOURED;
            case "data-tex", "data-latex" -> Hint.MATH;
            default -> 0;
        };
    }

    /** Returns an attribute's value, or the empty string. */
    public String attribute(String name) {
        return element.attributesSize() == 0 ? "" : element.attributes().get(name);
    }

    public boolean hasAttribute(String name) {
        return element.attributesSize() > 0 && element.attributes().hasKey(name);
    }

    /** Returns the digits that an attribute starts with, up to nine of them, or the fallback if there are none. */
    public int number(String name, int fallback) {
        String value = attribute(name).strip();
        int digits = 0;
        while (digits < Math.min(9, value.length()) && Character.isDigit(value.charAt(digits))) {
            digits++;
        }
        return digits == 0 ? fallback : Integer.parseInt(value, 0, digits, 10);
    }

    /** Returns the source in a {@code script} or {@code style} element, without the copy that jsoup's own method makes. */
    public static String sourceIn(Element element) {
        return element.childNodeSize() == 1 && element.firstChild() instanceof DataNode source
                ? source.getWholeData()
                : element.data();
    }

    /** Returns whether it has any of the {@link Hint}s. */
    public boolean has(int anyHints) {
        return (hints & anyHints) != 0;
    }

    ElementInfo with(int moreHints) {
        return new ElementInfo(element, tag, classes, id, role, style, href, purpose, hints | moreHints);
    }
}

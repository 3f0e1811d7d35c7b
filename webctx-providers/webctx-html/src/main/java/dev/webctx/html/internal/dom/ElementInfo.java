package dev.webctx.html.internal.dom;

import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Element;

/** An element with the attributes that decide what it is, read once. */
public final class ElementInfo {
    private final Element element;
    private final String tag;
    private String classes = "";
    private String id = "";
    private String role = "";
    private String style = "";
    private String href = "";
    private String purpose = "";
    private int hints;

    public ElementInfo(Element element, ClassHints classHints) {
        this.element = element;
        this.tag = element.normalName();
        int attributes = element.attributesSize();
        if (attributes == 0) {
            return;
        }
        // Most elements have only a class, and listing the attributes makes an object of each.
        classes = attributes == 1 ? element.attributes().get("class") : "";
        if (classes.isEmpty()) {
            for (Attribute attribute : element.attributes()) {
                read(attribute.getKey(), attribute.getValue());
            }
        }
        hints |= classHints.of(classes) | classHints.ofStyle(style);
    }

    private void read(String name, String value) {
        switch (name) {
            case "class" -> classes = value;
            case "id" -> id = value;
            case "role" -> role = value;
            case "style" -> style = value;
            case "href" -> href = value;
            case "itemprop", "data-testid", "aria-label" -> purpose = purpose.isEmpty() ? value : purpose + " " + value;
            case "hidden" -> hints |= value.equalsIgnoreCase("until-found") ? Hint.PANEL | Hint.HIDDEN : Hint.HIDDEN;
            case "aria-hidden" -> hints |= value.equals("true") ? Hint.DECORATION : 0;
            case "aria-controls" -> hints |= Hint.CONTROLLER;
            case "data-state", "x-show", "data-tab", "data-tab-item" -> hints |= Hint.PANEL;
            case "data-cfemail" -> hints |= Hint.MASKED_EMAIL;
            case "popover" -> hints |= Hint.POPUP;
            case "color" -> hints |= Hint.COLOURED;
            case "data-tex", "data-latex" -> hints |= Hint.MATH;
            default -> {}
        }
    }

    /** Returns the tag's name in lower case. */
    public String tag() {
        return tag;
    }

    public String classes() {
        return classes;
    }

    public String id() {
        return id;
    }

    public String role() {
        return role;
    }

    public String href() {
        return href;
    }

    /** Returns what else the element says of itself: its item property, test id and accessible label. */
    public String purpose() {
        return purpose;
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

    public Element element() {
        return element;
    }

    public String style() {
        return style;
    }

    /** Returns whether it has any of the {@link Hint}s. */
    public boolean has(int anyHints) {
        return (hints & anyHints) != 0;
    }

    void add(int moreHints) {
        hints |= moreHints;
    }
}

package dev.webctx.office.internal.container;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** An element or a run of text. What is missing is {@link #NONE} or empty, so that a path needs no checks on the way. */
public final class XmlElement {
    /** The name of a run of text. */
    public static final String TEXT = "#text";

    private static final String[] NO_ATTRIBUTES = {};
    public static final XmlElement NONE = new XmlElement("", NO_ATTRIBUTES);

    private final String name;
    /** Names and values in turn. */
    private final String[] attributes;

    private List<XmlElement> children = List.of();
    private String ownText = "";

    XmlElement(String name, String[] attributes) {
        this.name = name;
        this.attributes = attributes;
    }

    /** Returns an element whose only attribute is {@code val}, to which children can be added. */
    public static XmlElement of(String name, String value) {
        return new XmlElement(name, new String[] {"val", value});
    }

    public static XmlElement ofText(String text) {
        XmlElement run = new XmlElement(TEXT, NO_ATTRIBUTES);
        run.ownText = text;
        return run;
    }

    public void add(XmlElement child) {
        if (children.isEmpty()) {
            children = new ArrayList<>(2);
        }
        children.add(child);
    }

    public String name() {
        return name;
    }

    public boolean is(String wanted) {
        return name.equals(wanted);
    }

    public boolean exists() {
        return !name.isEmpty();
    }

    public String attribute(String wanted) {
        return attribute(wanted, "");
    }

    public String attribute(String wanted, String otherwise) {
        for (int i = 0; i < attributes.length; i += 2) {
            if (attributes[i].equals(wanted)) {
                return attributes[i + 1];
            }
        }
        return otherwise;
    }

    public int number(String attribute, int otherwise) {
        String value = attribute(attribute);
        try {
            return value.isEmpty() ? otherwise : Integer.parseInt(value);
        } catch (NumberFormatException malformed) {
            return otherwise;
        }
    }

    /** Reads an attribute that is a truth value, in any of its spellings. */
    public boolean flag(String attribute, boolean otherwise) {
        return switch (attribute(attribute)) {
            case "1", "true", "on" -> true;
            case "0", "false", "off" -> false;
            default -> otherwise;
        };
    }

    /** Returns the {@code val} of a child, which is how OOXML gives most properties. */
    public String value(String child) {
        return child(child).attribute("val");
    }

    /** Returns the children, runs of text among them. */
    public List<XmlElement> children() {
        return children;
    }

    public List<XmlElement> children(String wanted) {
        return children.stream().filter(child -> child.is(wanted)).toList();
    }

    public XmlElement child(String wanted) {
        for (int i = 0; i < children.size(); i++) {
            if (children.get(i).is(wanted)) {
                return children.get(i);
            }
        }
        return NONE;
    }

    /** Returns the first element of this name at any depth. */
    public XmlElement find(String wanted) {
        for (XmlElement child : children) {
            XmlElement found = child.is(wanted) ? child : child.find(wanted);
            if (found.exists()) {
                return found;
            }
        }
        return NONE;
    }

    /** Returns the outermost elements of this name at any depth. */
    public List<XmlElement> findAll(String wanted) {
        List<XmlElement> found = new ArrayList<>();
        collect(wanted, found);
        return found;
    }

    /** Returns this element if it has the name, and else the outermost ones within it that do. */
    public Stream<XmlElement> selfOrAll(String wanted) {
        return is(wanted) ? Stream.of(this) : findAll(wanted).stream();
    }

    /** Returns all the text within. */
    public String text() {
        if (children.size() <= 1) {
            return children.isEmpty() ? ownText : children.get(0).text();
        }
        StringBuilder text = new StringBuilder();
        children.forEach(child -> text.append(child.text()));
        return text.toString();
    }

    private void collect(String wanted, List<XmlElement> found) {
        for (XmlElement child : children) {
            if (child.is(wanted)) {
                found.add(child);
            } else {
                child.collect(wanted, found);
            }
        }
    }
}

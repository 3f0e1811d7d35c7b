package dev.webctx.office.internal.odf;

import dev.webctx.office.internal.container.XmlElement;
import dev.webctx.office.internal.content.ListCounter;
import dev.webctx.office.internal.content.ListLevel;
import dev.webctx.office.internal.content.ListLevel.Numerals;
import dev.webctx.office.internal.content.Role;
import dev.webctx.office.internal.content.TextFormat;
import dev.webctx.office.internal.content.TextFormat.Flag;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** An OpenDocument file's styles, with their inheritance, and its styles of lists. */
final class OdfStyles {
    private static final int MAX_ANCESTORS = 20;

    private final Map<String, XmlElement> styles = new HashMap<>();
    private final Map<String, List<ListLevel>> lists = new HashMap<>();
    private List<ListLevel> outline = levels(XmlElement.NONE);

    /** A later style replaces an earlier one of the same name. */
    void add(XmlElement styleSheet) {
        for (XmlElement style : styleSheet.children()) {
            switch (style.name()) {
                case "style" -> styles.put(style.attribute("family") + ":" + style.attribute("name"), style);
                case "list-style" -> lists.put(style.attribute("name"), levels(style));
                case "outline-style" -> outline = levels(style);
                default -> {}
            }
        }
    }

    /** Returns a property from the style of a sheet or a slide. */
    String property(String family, XmlElement styled, String name) {
        return lineage(family, styled).stream()
                .map(style -> style.child(family + "-properties").attribute(name))
                .reduce("", (base, own) -> own.isEmpty() ? base : own);
    }

    /** Returns the name of the master page that a sheet is printed on. */
    String masterOfSheet(XmlElement table) {
        return lineage("table", table).stream()
                .map(style -> style.attribute("master-page-name"))
                .reduce("Default", (base, own) -> own.isEmpty() ? base : own);
    }

    Role role(XmlElement paragraph) {
        if (paragraph.is("h")) {
            return Role.heading(Math.max(1, paragraph.number("outline-level", 1)));
        }
        Role role = Role.BODY;
        for (XmlElement style : lineage("paragraph", paragraph)) {
            role = Role.ofStyle(style.attribute("name").replace("_20_", " "), role);
        }
        return role;
    }

    /** Returns whether a heading takes its number from the outline, which its style may turn off. */
    boolean isInOutline(XmlElement heading) {
        return lineage("paragraph", heading).stream()
                .map(style -> style.attribute("list-style-name", "Outline"))
                .noneMatch(String::isEmpty);
    }

    TextFormat format(String family, XmlElement styled, TextFormat inherited) {
        TextFormat format = inherited;
        for (XmlElement style : lineage(family, styled)) {
            XmlElement text = style.child("text-properties");
            format = set(format, Flag.BOLD, text.attribute("font-weight"), "normal");
            format = set(format, Flag.ITALIC, text.attribute("font-style"), "normal");
            format = set(format, Flag.STRUCK, text.attribute("text-line-through-style"), "none");
            format = set(format, Flag.HIDDEN, text.attribute("display"), "true");
            String position = text.attribute("text-position");
            if (!position.isEmpty()) {
                boolean lowered = position.startsWith("sub") || position.startsWith("-");
                format = format.withOffset(position.startsWith("0") ? 0 : lowered ? -1 : 1);
            }
        }
        return format;
    }

    /** Returns the labels of a list's style, or bullets if there is no such style. */
    List<ListLevel> list(String name) {
        return lists.getOrDefault(name, Collections.nCopies(ListCounter.LEVELS, ListLevel.BULLET));
    }

    List<ListLevel> outline() {
        return outline;
    }

    private static TextFormat set(TextFormat format, Flag flag, String value, String off) {
        return value.isEmpty() ? format : format.with(flag, !value.equals(off));
    }

    /** Has the base first. */
    private List<XmlElement> lineage(String family, XmlElement styled) {
        String name = styled.attribute("style-name");
        List<XmlElement> lineage = new ArrayList<>(2);
        XmlElement style = name.isEmpty() ? null : styles.get(family + ":" + name);
        while (style != null && lineage.size() < MAX_ANCESTORS) {
            lineage.add(0, style);
            style = styles.get(family + ":" + style.attribute("parent-style-name"));
        }
        return lineage;
    }

    private static List<ListLevel> levels(XmlElement style) {
        ListLevel standard = style.is("list-style") ? ListLevel.BULLET : new ListLevel(Numerals.NONE, "", 1);
        List<ListLevel> levels = new ArrayList<>(Collections.nCopies(ListCounter.LEVELS, standard));
        for (XmlElement level : style.children()) {
            if (level.is("list-level-style-number") || level.is("outline-level-style")) {
                int at = ListCounter.clamp(level.number("level", 1) - 1);
                levels.set(at, numbered(level, at));
            }
        }
        return levels;
    }

    private static ListLevel numbered(XmlElement level, int at) {
        Numerals numerals = switch (level.attribute("num-format")) {
            case "" -> Numerals.NONE;
            case "a" -> Numerals.LOWER_LETTERS;
            case "A" -> Numerals.UPPER_LETTERS;
            case "i" -> Numerals.LOWER_ROMAN;
            case "I" -> Numerals.UPPER_ROMAN;
            default -> Numerals.DECIMAL;
        };
        int outermost = ListCounter.clamp(at + 1 - level.number("display-levels", 1));
        String pattern = IntStream.rangeClosed(outermost, at)
                .mapToObj(shown -> "%" + (shown + 1))
                .collect(Collectors.joining(".", level.attribute("num-prefix"), level.attribute("num-suffix")));
        return new ListLevel(numerals, numerals == Numerals.NONE ? "" : pattern, level.number("start-value", 1));
    }
}

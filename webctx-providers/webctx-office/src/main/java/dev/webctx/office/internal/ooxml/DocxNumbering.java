package dev.webctx.office.internal.ooxml;

import dev.webctx.office.internal.container.XmlElement;
import dev.webctx.office.internal.content.ListCounter;
import dev.webctx.office.internal.content.ListLevel;
import dev.webctx.office.internal.content.ListLevel.Numerals;
import dev.webctx.office.internal.content.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The lists of a Word document. Each counts by itself, by the levels of a definition that it may share. */
final class DocxNumbering {
    /** An eighth of an inch. Lists that are indented by less than this more are not nested. */
    private static final int INDENT_STEP = 180;

    private record Level(ListLevel label, String style, int indent) {}

    private record Numbered(List<Level> levels, ListCounter counter) {}

    private final Map<String, XmlElement> definitions = new HashMap<>();
    private final Map<String, XmlElement> definitionsByStyle = new HashMap<>();
    private final Map<String, XmlElement> instances = new HashMap<>();
    private final Map<String, Numbered> lists = new HashMap<>();
    private final Map<String, ListCounter> restarts = new HashMap<>();

    DocxNumbering(XmlElement numbering) {
        for (XmlElement definition : numbering.children("abstractNum")) {
            definitions.put(definition.attribute("abstractNumId"), definition);
            if (definition.child("styleLink").exists()) {
                definitionsByStyle.put(definition.value("styleLink"), definition);
            }
        }
        numbering.children("num").forEach(instance -> instances.put(instance.attribute("numId"), instance));
    }

    /** Puts a paragraph into its list, if there is such a one. A level that names its style counts before the style's own. */
    Role count(Role role, String id, int ownLevel, String style, int styleLevel) {
        XmlElement instance = instances.get(id);
        if (instance == null) {
            return role;
        }
        Numbered list = lists.computeIfAbsent(id, first -> new Numbered(levels(instance), new ListCounter()));
        int bound = style.isEmpty()
                ? -1
                : list.levels.stream().map(Level::style).toList().indexOf(style);
        int level = ListCounter.clamp(ownLevel >= 0 ? ownLevel : bound >= 0 ? bound : styleLevel);
        String label = counterOf(instance, list).next(level, at -> list.levels.get(at).label);
        // People nest one list in another by indenting it, as the styles "List Bullet 2" and up do.
        return role.inList(list.levels.get(level).indent / INDENT_STEP * ListCounter.LEVELS + level, label);
    }

    /** A restart is a list of its own, which the plain lists of the same definition go on from. */
    private ListCounter counterOf(XmlElement instance, Numbered list) {
        String definition = instance.value("abstractNumId");
        if (instance.find("startOverride").exists()) {
            restarts.put(definition, list.counter);
            return list.counter;
        }
        return restarts.getOrDefault(definition, list.counter);
    }

    private List<Level> levels(XmlElement instance) {
        XmlElement named = definitions.getOrDefault(instance.value("abstractNumId"), XmlElement.NONE);
        XmlElement definition = definitionsByStyle.getOrDefault(named.value("numStyleLink"), named);
        List<Level> levels = new ArrayList<>();
        for (int level = 0; level < ListCounter.LEVELS; level++) {
            XmlElement override = atLevel(instance, "lvlOverride", level);
            XmlElement own = override.child("lvl").exists() ? override.child("lvl") : atLevel(definition, "lvl", level);
            XmlElement indent = own.child("pPr").child("ind");
            int outer = level == 0 ? 0 : levels.get(level - 1).indent;
            int start = override.child("startOverride")
                    .number("val", own.child("start").number("val", 1));
            int left = Math.max(outer, indent.number("left", indent.number("start", 0)));
            levels.add(new Level(label(own, start), own.value("pStyle"), left));
        }
        return levels;
    }

    private static XmlElement atLevel(XmlElement parent, String name, int level) {
        return parent.children(name).stream()
                .filter(child -> child.number("ilvl", -1) == level)
                .findFirst()
                .orElse(XmlElement.NONE);
    }

    private static ListLevel label(XmlElement level, int start) {
        String format = level.find("numFmt").attribute("val");
        if (!level.exists() || format.equals("bullet")) {
            return ListLevel.BULLET;
        }
        Numerals numerals = switch (format) {
            case "lowerLetter" -> Numerals.LOWER_LETTERS;
            case "upperLetter" -> Numerals.UPPER_LETTERS;
            case "lowerRoman" -> Numerals.LOWER_ROMAN;
            case "upperRoman" -> Numerals.UPPER_ROMAN;
            case "decimalZero" -> Numerals.TWO_DIGITS;
            case "none" -> Numerals.NONE;
            default -> Numerals.DECIMAL;
        };
        int restartsAfter = level.child("lvlRestart").number("val", ListCounter.LEVELS);
        return new ListLevel(numerals, level.value("lvlText"), start, restartsAfter);
    }
}

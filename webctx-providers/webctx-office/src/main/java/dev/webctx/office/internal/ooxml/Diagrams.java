package dev.webctx.office.internal.ooxml;

import dev.webctx.office.internal.container.XmlElement;
import dev.webctx.office.internal.content.Inline;
import dev.webctx.office.internal.content.ListCounter;
import dev.webctx.office.internal.content.OfficeBlock;
import dev.webctx.office.internal.content.OfficeBlock.Paragraph;
import dev.webctx.office.internal.content.Role;
import dev.webctx.office.internal.content.TextFormat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Gives a SmartArt diagram as the nested list that its author typed. */
final class Diagrams {
    private final Map<String, XmlElement> unwritten = new LinkedHashMap<>();
    private final Map<String, List<XmlElement>> connections = new HashMap<>();
    private final List<OfficeBlock> items = new ArrayList<>();

    private Diagrams() {}

    static List<OfficeBlock> blocks(Part data) {
        data.page().checkDeadline();
        XmlElement model = data.tree();
        Diagrams diagram = new Diagrams();
        for (XmlElement point : model.child("ptLst").children("pt")) {
            diagram.unwritten.put(point.attribute("modelId"), point);
        }
        model.child("cxnLst").children("cxn").stream()
                .filter(connection -> connection.attribute("type", "parOf").equals("parOf"))
                .sorted(Comparator.comparingInt(connection -> connection.number("srcOrd", 0)))
                .forEach(connection -> diagram.connections
                        .computeIfAbsent(connection.attribute("srcId"), first -> new ArrayList<>())
                        .add(connection));
        // The root comes first, and then whatever it does not lead to.
        List.copyOf(diagram.unwritten.keySet()).forEach(id -> diagram.write(id, 0));
        return diagram.items;
    }

    private void write(String id, int level) {
        XmlElement point = level > ListCounter.LEVELS ? null : unwritten.remove(id);
        if (point == null) {
            return;
        }
        String text = point.child("t").children("p").stream()
                .map(line -> line.children().stream()
                        .map(run -> run.is("br") ? "\n" : run.child("t").text())
                        .collect(Collectors.joining()))
                .collect(Collectors.joining("\n"));
        if (!text.isBlank()) {
            items.add(new Paragraph(Role.bullet(level), List.of(new Inline.Text(text, TextFormat.PLAIN))));
        }
        connections.getOrDefault(id, List.of()).forEach(connection -> write(connection.attribute("destId"), level + 1));
    }
}

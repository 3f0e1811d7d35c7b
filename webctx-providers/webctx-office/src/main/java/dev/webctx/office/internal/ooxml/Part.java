package dev.webctx.office.internal.ooxml;

import dev.webctx.office.internal.container.XmlCursor;
import dev.webctx.office.internal.container.XmlElement;
import dev.webctx.office.internal.container.ZipArchive;
import dev.webctx.office.internal.content.OfficePage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An entry of an OOXML package, with the relationships by which it names other parts and links, and the page that it fills. */
final class Part {
    private final ZipArchive zip;
    private final String name;
    private final OfficePage page;
    /** By their ids. */
    private @Nullable Map<String, XmlElement> relationships;

    /** The package itself has the empty name. */
    Part(ZipArchive zip, String name, OfficePage page) {
        this.zip = zip;
        this.name = name;
        this.page = page;
    }

    String name() {
        return name;
    }

    OfficePage page() {
        return page;
    }

    boolean exists() {
        return zip.has(name);
    }

    XmlElement tree() {
        return zip.tree(name);
    }

    byte[] bytes() {
        return zip.bytes(name);
    }

    void walk(Consumer<XmlCursor> parser) {
        zip.walk(name, parser);
    }

    /** Returns the part with this id, which does not exist if it lies outside the file. */
    Part byId(String id) {
        return partOf(relationships().getOrDefault(id, XmlElement.NONE));
    }

    /** Returns the first part of a type, which is given by the last word of its URI. */
    Part byType(String type) {
        List<Part> parts = allOfType(type);
        return parts.isEmpty() ? partOf(XmlElement.NONE) : parts.get(0);
    }

    List<Part> allOfType(String type) {
        return relationships().values().stream()
                .filter(relationship -> relationship.attribute("Type").endsWith("/" + type))
                .map(this::partOf)
                .toList();
    }

    /** Returns the target of a link, with a place in that if one is named. The part before the place is empty for this file. */
    String link(XmlElement link, String place) {
        String id = link.attribute("r:id");
        XmlElement relationship =
                id.isEmpty() ? XmlElement.NONE : relationships().getOrDefault(id, XmlElement.NONE);
        return (isExternal(relationship) ? relationship.attribute("Target") : "")
                + (place.isEmpty() ? "" : "#" + place);
    }

    private Part partOf(XmlElement relationship) {
        boolean inFile = relationship.exists() && !isExternal(relationship);
        return new Part(zip, inFile ? ZipArchive.resolve(name, relationship.attribute("Target")) : "/", page);
    }

    private static boolean isExternal(XmlElement relationship) {
        return relationship.attribute("TargetMode").equals("External");
    }

    private Map<String, XmlElement> relationships() {
        if (relationships == null) {
            relationships = new LinkedHashMap<>();
            int folder = name.lastIndexOf('/') + 1;
            String list = name.substring(0, folder) + "_rels/" + name.substring(folder) + ".rels";
            for (XmlElement entry : zip.tree(list).children("Relationship")) {
                relationships.put(entry.attribute("Id"), entry);
            }
        }
        return relationships;
    }
}
